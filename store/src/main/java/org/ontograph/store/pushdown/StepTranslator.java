package org.ontograph.store.pushdown;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.MatchStep.Degree;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Distinct;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Order;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.RowStep.Sort;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.value.BooleanValue;

/** Adds steps to a block for as long as they can be translated. */
final class StepTranslator {
    /** Up to here, adding floats loses nothing of the integers among them, and no sum overflows. */
    private static final String LARGEST_SUMMAND = "1e9";

    private final Block block;
    private final ExpressionTranslator expressions;
    private final MatchTranslator matches;

    StepTranslator(Block block) {
        this.block = block;
        this.expressions = new ExpressionTranslator(block);
        this.matches = new MatchTranslator(block);
    }

    /**
     * Moves the first steps, as many as can be translated, from one list to the other.
     *
     * @param mayGroup whether the block has all the rows that an aggregate or DISTINCT would get
     */
    void take(List<Step> steps, List<Step> taken, boolean mayGroup) {
        while (!steps.isEmpty()) {
            Step step = steps.get(0);
            if (step instanceof Filter filter) {
                if (!takeConditions(filter, steps, taken)) {
                    return;
                }
                continue;
            }
            boolean groups = step instanceof Aggregate || step instanceof Distinct;
            Step following = steps.size() > 1 ? steps.get(1) : null;
            if ((groups && !mayGroup) || !block.attempt(() -> add(step, following))) {
                return;
            }
            taken.add(steps.remove(0));
            if (groups) {
                return;
            }
        }
    }

    /** Leaves out rows that the next steps would drop. Those steps stay, and order and slice the few that are left. */
    void limitFor(List<Step> steps) {
        List<Order> orders = !steps.isEmpty() && steps.get(0) instanceof Sort sort ? sort.orders() : List.of();
        int at = orders.isEmpty() ? 0 : 1;
        if (at < steps.size() && steps.get(at) instanceof Slice slice && slice.limit() != null) {
            block.attempt(() -> {
                List<String> keys = orders.stream().map(this::sortKey).toList();
                if (!keys.isEmpty()) {
                    String doubtFirst = block.hasDoubts() ? block.doubt() + " DESC, " : "";
                    block.select().ending().add("ORDER BY " + doubtFirst + String.join(", ", keys));
                }
                block.select().ending().add("LIMIT " + block.rowsUpTo(slice));
            });
        }
    }

    private String sortKey(Order order) {
        return block.sortKey(expressions.translate(new Variable(order.variable())), order.descending());
    }

    /** Takes the conditions that it can, and leaves the others as the first step; true if none are left. */
    private boolean takeConditions(Filter filter, List<Step> steps, List<Step> taken) {
        Map<Boolean, List<Expression>> translated = Conditions.conjuncts(filter.condition()).stream()
                .collect(Collectors.partitioningBy(
                        condition -> block.attempt(() -> block.require(expressions.truth(condition)))));
        List<Expression> done = requireNonNull(translated.get(true));
        List<Expression> left = requireNonNull(translated.get(false));
        steps.remove(0);
        if (!done.isEmpty()) {
            taken.add(new Filter(Conditions.all(done)));
        }
        if (!left.isEmpty()) {
            steps.add(0, new Filter(Conditions.all(left)));
        }
        return left.isEmpty();
    }

    private void add(Step step, @Nullable Step following) {
        boolean isFirst = block.select().sources().isEmpty() && block.terms().isEmpty();
        Scan scan = MatchTranslator.scanOf(step, block.statement().library());
        if (scan != null && isFirst) {
            matches.scan(
                    scan, following instanceof Filter filter ? Conditions.conjuncts(filter.condition()) : List.of());
        } else if (step instanceof Seek seek && isFirst) {
            matches.seek(seek);
        } else if (step instanceof Expand expand) {
            matches.expand(expand);
        } else if (step instanceof Ends ends) {
            matches.ends(ends);
        } else if (step instanceof Degree degree) {
            matches.degree(degree);
        } else if (step instanceof Project project) {
            project.bindings()
                    .forEach(binding -> block.bind(binding.variable(), expressions.translate(binding.value())));
        } else if (step instanceof NestedStep.Rollup rollup) {
            block.bind(rollup.variable(), subquery(rollup.subquery()));
        } else if (step instanceof Apply apply && (apply.join() == Join.SEMI || apply.join() == Join.ANTI)) {
            Term exists = subquery(new NestedStep.Subquery(SubqueryKind.EXISTS, apply.plan(), null));
            block.require(apply.join() == Join.SEMI ? exists : Term.of(Representation.BOOLEAN, "NOT " + exists.sql()));
        } else if (step instanceof Distinct distinct) {
            block.group(terms(distinct.keys()), Map.of());
        } else if (step instanceof Aggregate aggregate) {
            Map<String, Term> results = new LinkedHashMap<>();
            aggregate.aggregations().forEach(each -> results.put(each.variable(), aggregate(each.call())));
            block.group(terms(aggregate.keys()), results);
        } else {
            throw new Untranslatable();
        }
    }

    private Map<String, Term> terms(List<String> variables) {
        Map<String, Term> terms = new LinkedHashMap<>();
        variables.forEach(variable -> terms.put(variable, expressions.translate(new Variable(variable))));
        return terms;
    }

    private Term subquery(NestedStep.Subquery subquery) {
        Block inner = block.nested();
        List<Step> left = new ArrayList<>(subquery.plan().steps());
        new StepTranslator(inner).take(left, new ArrayList<>(), false);
        if (!left.isEmpty() || inner.hasDoubts() || subquery.kind() == SubqueryKind.COLLECT) {
            throw new Untranslatable();
        }
        boolean counts = subquery.kind() == SubqueryKind.COUNT;
        String value = counts
                ? "(" + inner.select().text("count(*)") + ")"
                : "EXISTS (" + inner.select().text("") + " OFFSET 0)";
        String alias = block.statement().alias("s");
        block.select().probe("SELECT " + value + " AS value", alias);
        return Term.of(counts ? Representation.INTEGER : Representation.BOOLEAN, alias + ".value");
    }

    private Term aggregate(FunctionCall call) {
        Expression argument = call.arguments().get(0);
        if (call.name().equals("count")
                && !call.distinct()
                && argument.equals(new Expression.Literal(BooleanValue.TRUE))) {
            return Term.of(Representation.INTEGER, "count(*)");
        }
        Term term = expressions.translate(argument);
        block.addDoubts(call.distinct() ? term.asKey() : term);
        if (call.name().equals("count")) {
            return Term.of(Representation.INTEGER, "count(" + (call.distinct() ? "DISTINCT " : "") + term.sql() + ")");
        }
        String value = term.asStored().sql();
        String number = "ontograph.number_of(" + value + ")";
        String unless = value + " IS NOT NULL AND (";
        if (call.name().equals("min") || call.name().equals("max")) {
            block.addDoubts(term.doubting(unless + "scale(" + number + ") < 33) IS NOT TRUE"));
            return Term.of(Representation.STORED, "to_jsonb(" + call.name() + "(" + number + "))");
        }
        if (call.name().equals("sum") && !call.distinct()) {
            // Floats are summed in Java, where they round as Neo4j's do.
            block.addDoubts(term.doubting(unless + "scale(" + number + ") = 0 AND abs(" + number + ") < "
                    + LARGEST_SUMMAND + ") IS NOT TRUE"));
            return Term.of(Representation.STORED, "to_jsonb(coalesce(sum(" + number + "), 0))");
        }
        throw new Untranslatable();
    }
}
