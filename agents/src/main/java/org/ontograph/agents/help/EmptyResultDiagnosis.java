package org.ontograph.agents.help;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.compat.call.Fields;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Syntax;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.Checker;
import org.ontograph.cypher.semantic.NearestNames;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.GraphSession;

/** Finds the step at which a query runs out of rows, and what would have matched there. */
final class EmptyResultDiagnosis {
    private static final int EXAMPLES = 5;
    private static final String PROBED = "`probed entity`";

    private record Finding(String verdict, @Nullable String hint) {}

    private final String text;
    private final ParsedStatement parsed;
    private final PrefixProbe probe;
    private final List<UnknownName> unknownNames;

    EmptyResultDiagnosis(String query, Map<String, Value> parameters, QueryContext context) {
        parsed = CypherParser.parse(query);
        // Blanks in place of EXPLAIN or PROFILE keep the offsets.
        int first = parsed.source()
                .offset(parsed.statement().query().branches().get(0).get(0));
        text = " ".repeat(first) + query.substring(first);
        probe = new PrefixProbe(parameters, context);
        unknownNames = UnknownName.in(Checker.check(parsed, context.library()), context);
    }

    Fields report() {
        List<Value> steps = new ArrayList<>();
        Finding finding = new Finding("not_diagnosed", null);
        QueryPrefix before = null;
        for (QueryPrefix step : QueryPrefix.of(text, parsed)) {
            OptionalLong rows = probe.count(upTo(step.end()));
            if (rows.isEmpty()) {
                continue;
            }
            steps.add(new Fields()
                    .put("elements", step.elements())
                    .put("description", describe(step))
                    .put("rows", rows.getAsLong())
                    .toMap());
            if (rows.getAsLong() == 0) {
                finding = explain(step, before);
                break;
            }
            finding = new Finding("matches", null);
            before = step;
        }
        return new Fields()
                .put(
                        "graph",
                        probe.context().service(GraphSession.class).catalog().name())
                .put("steps", new ListValue(steps))
                .put("verdict", finding.verdict())
                .put("hint", finding.hint());
    }

    private Finding explain(QueryPrefix step, @Nullable QueryPrefix before) {
        String place = "No rows are left at `" + describe(step) + "`. ";
        Optional<Finding> cause = unknownNames.stream()
                .filter(name -> name.offset() >= step.start() && name.offset() < step.end())
                .findFirst()
                .map(name -> new Finding("unknown_name", name.message()));
        if (cause.isEmpty() && step.part() instanceof QueryPrefix.Hop hop) {
            cause = reversed(step, hop).or(() -> otherValues(step, hop.node())).or(() -> otherLinks(hop));
        }
        if (cause.isEmpty() && step.part() instanceof QueryPrefix.Filter filter && before != null) {
            cause = Optional.of(new Finding("filtered_out", valuesOf(filter.condition(), upTo(before.end()))));
        }
        return cause.map(found -> new Finding(found.verdict(), (place + found.hint()).strip()))
                .orElseGet(() -> new Finding("no_match", place.strip()));
    }

    private Optional<Finding> reversed(QueryPrefix step, QueryPrefix.Hop hop) {
        PathPattern.Relationship relationship = hop.relationship();
        if (relationship == null || relationship.direction() == Direction.BOTH) {
            return Optional.empty();
        }
        String arrow = text.substring(offset(relationship), offset(hop.node())).strip();
        String turned = relationship.direction() == Direction.OUTGOING
                ? "<" + arrow.substring(0, arrow.length() - 1)
                : arrow.substring(1) + ">";
        String repaired = turned + text.substring(offset(hop.node()), step.end());
        return probe.matches(upTo(offset(relationship)) + repaired)
                ? Optional.of(
                        new Finding("reversed_direction", "It matches with the arrow reversed: `" + repaired + "`."))
                : Optional.empty();
    }

    /** When the node matches without its property map, the values that those properties do have. */
    private Optional<Finding> otherValues(QueryPrefix step, PathPattern.Node node) {
        if (!(node.properties() instanceof Expression.MapLiteral map)) {
            return Optional.empty();
        }
        int inside = offset(node) + 1;
        String variable = node.variable() == null ? PROBED : Names.quoted(node.variable());
        String loosened =
                upTo(inside) + (node.variable() == null ? PROBED : "") + text.substring(inside, offset(map)) + ")";
        if (offset(map) >= step.end() || !probe.matches(loosened)) {
            return Optional.empty();
        }
        String hint = map.entries().stream()
                .map(entry -> examples(
                        entry.key(), probe.values(loosened, variable + "." + Names.quoted(entry.key())), entry.value()))
                .collect(Collectors.joining(" "));
        return Optional.of(new Finding("no_such_value", hint));
    }

    private Optional<Finding> otherLinks(QueryPrefix.Hop hop) {
        if (hop.relationship() == null) {
            return Optional.empty();
        }
        String beginning = upTo(offset(hop.relationship()));
        List<String> links = Stream.of(List.of("-", "->"), List.of("<-", "-"))
                .flatMap(arrow -> probe
                        .values(
                                beginning + arrow.get(0) + "[" + PROBED + "]" + arrow.get(1) + "(`probed end`)",
                                "'" + arrow.get(0) + "[:' + type(" + PROBED + ") + ']" + arrow.get(1)
                                        + "(' + coalesce(':' + head(labels(`probed end`)), '') + ')'")
                        .stream()
                        .limit(EXAMPLES))
                .map(link -> "`" + ValueText.toString(link) + "`")
                .toList();
        return Optional.of(new Finding(
                "no_such_relationship",
                links.isEmpty()
                        ? "The nodes matched so far have no relationships."
                        : "The nodes matched so far have " + String.join(", ", links) + "."));
    }

    /** What the properties that a condition compares hold in the rows that reach it. */
    private String valuesOf(Expression condition, String beginning) {
        if (condition instanceof Expression.Logical logical) {
            return logical.operands().stream()
                    .limit(EXAMPLES)
                    .map(operand -> valuesOf(operand, beginning))
                    .filter(sentence -> !sentence.isEmpty())
                    .distinct()
                    .collect(Collectors.joining(" "));
        }
        if (condition instanceof Expression.Binary comparison
                && comparison.left() instanceof Expression.Property property
                && property.subject() instanceof Expression.Variable variable) {
            String read = ExpressionText.name(variable.name()) + "." + ExpressionText.name(property.key());
            return probe.matches(beginning + "\nWITH " + Names.quoted(variable.name()))
                    ? examples(read, probe.values(beginning, read), comparison.right())
                    : "";
        }
        return "";
    }

    private String examples(String name, List<Value> values, Expression wanted) {
        if (values.isEmpty()) {
            return "`" + name + "` is null there.";
        }
        List<String> strings = values.stream()
                .filter(StringValue.class::isInstance)
                .map(ValueText::toString)
                .toList();
        List<String> nearest = Conjuncts.constant(wanted, probe.parameters()) instanceof StringValue string
                ? NearestNames.of(string.value(), strings)
                : List.of();
        List<Value> shown =
                nearest.isEmpty() ? values : ListValue.ofStrings(nearest).elements();
        return "`" + name + "` holds " + Types.name(Types.of(shown.get(0))).replace(" NOT NULL", "")
                + " values such as "
                + shown.stream().limit(EXAMPLES).map(ValueText::brief).collect(Collectors.joining(", ")) + ".";
    }

    private String describe(QueryPrefix step) {
        int start = step.part() instanceof QueryPrefix.Hop hop ? hop.patternStart() : step.start();
        return text.substring(start, step.end()).strip().replaceAll("\\s+", " ");
    }

    private String upTo(int end) {
        return text.substring(0, end);
    }

    private int offset(Syntax syntax) {
        return parsed.source().offset(syntax);
    }
}
