package org.ontograph.cypher.planner.join;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.IndexCatalog.Index;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.LabelTest;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.NodesIn;
import org.ontograph.cypher.plan.MatchStep.Range;
import org.ontograph.cypher.plan.MatchStep.RangeSeek;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.MatchStep.SeekById;

/** Finds the cheapest access path that some conditions allow for a variable. */
public final class AccessPaths {
    private static final double DYNAMIC_LABEL_SHARE = 0.25;

    private final JoinContext context;
    private final Map<String, List<SearchArgument>> arguments;
    private final Map<String, Map<String, Expression>> labelTests = new HashMap<>();

    private final Map<String, LabelExpression.Dynamic> dynamicLabels = new HashMap<>();

    public AccessPaths(List<Expression> conditions, JoinContext context) {
        this.context = context;
        this.arguments = SearchArgument.in(conditions, context.library());
        for (Expression condition : conditions) {
            LabelTest test = LabelTest.of(condition);
            if (test != null) {
                labelTests
                        .computeIfAbsent(test.variable(), first -> new LinkedHashMap<>())
                        .put(test.label(), condition);
            } else if (condition instanceof HasLabels has
                    && has.subject() instanceof Variable subject
                    && has.labels() instanceof LabelExpression.Dynamic labels
                    && Calls.isDeterministic(labels.names(), context.library())
                    && !Calls.isCostly(labels.names(), context.library())) {
                dynamicLabels.putIfAbsent(subject.name(), labels);
            }
        }
    }

    public AccessPath toNode(String node, PatternInput input) {
        return nodeCandidates(node, input).cheapest();
    }

    AccessPath toRelationship(Link link, PatternInput input) {
        return new Candidates(Entity.RELATIONSHIP, link.relationship(), link.types(), List.of(), input).cheapest();
    }

    /** Whether a condition compares the variable, its id or one of its properties with a value that the rows have. */
    boolean isSought(String variable, PatternInput input) {
        return !known(variable, input).isEmpty();
    }

    /** Whether the conditions find a node by anything but a scan, as a range without an index does not. */
    boolean hasSeek(String node, PatternInput input) {
        for (SearchArgument argument : known(node, input)) {
            if (argument.isEquality() || hasIndexOn(node, argument.key())) {
                return true;
            }
        }
        return false;
    }

    private boolean hasIndexOn(String node, @Nullable String key) {
        for (String label : labelTests.getOrDefault(node, Map.of()).keySet()) {
            for (Index index : context.indexes().indexes(Entity.NODE, label)) {
                if (index.keys().get(0).equals(key)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a condition says what the variable, its id or one of its properties equals. */
    public boolean isEquated(String variable, PatternInput input) {
        return known(variable, input).stream().anyMatch(SearchArgument::isEquality);
    }

    /** Whether an id or a uniqueness constraint leaves just one node for each value. */
    boolean isIdentified(String node, PatternInput input) {
        Candidates candidates = nodeCandidates(node, input);
        return candidates.known.stream().anyMatch(each -> each.isEquality() && each.subject() instanceof FunctionCall)
                || candidates.indexes.stream()
                        .anyMatch(index ->
                                index.unique() && candidates.equalities.keySet().containsAll(index.keys()));
    }

    boolean isIndexed(String node, PatternInput input) {
        Candidates candidates = nodeCandidates(node, input);
        return isIdentified(node, input)
                || candidates.indexes.stream()
                        .anyMatch(index ->
                                candidates.equalities.containsKey(index.keys().get(0)));
    }

    private Candidates nodeCandidates(String node, PatternInput input) {
        Map<String, Expression> labels = labelTests.getOrDefault(node, Map.of());
        return new Candidates(Entity.NODE, node, List.copyOf(labels.keySet()), List.copyOf(labels.values()), input);
    }

    private List<SearchArgument> known(String variable, PatternInput input) {
        List<SearchArgument> known = new ArrayList<>();
        for (SearchArgument argument : arguments.getOrDefault(variable, List.of())) {
            if (argument.needs().stream().allMatch(input.isBound())) {
                known.add(argument);
            }
        }
        return known;
    }

    /** The access paths to one variable. */
    private final class Candidates {
        private final Entity entity;
        private final String variable;
        private final List<String> names;
        private final List<Expression> nameTests;
        private final PatternInput input;
        private final List<SearchArgument> known;
        private final Map<String, SearchArgument> equalities = new LinkedHashMap<>();
        private final List<Index> indexes = new ArrayList<>();

        Candidates(Entity entity, String variable, List<String> names, List<Expression> nameTests, PatternInput input) {
            this.entity = entity;
            this.variable = variable;
            this.names = names;
            this.nameTests = nameTests;
            this.input = input;
            this.known = known(variable, input);
            for (SearchArgument argument : known) {
                if (argument.isEquality() && argument.subject() instanceof Property property) {
                    equalities.merge(
                            property.key(),
                            argument,
                            (first, next) -> first.choice().anyOf() ? next : first);
                }
            }
            indexedNames().forEach(name -> indexes.addAll(context.indexes().indexes(entity, name)));
        }

        AccessPath cheapest() {
            double entities = context.model().count(entity, names);
            List<AccessPath> paths = new ArrayList<>();
            known.stream().filter(SearchArgument::isEquality).forEach(argument -> addByIdentity(argument, paths));
            for (Index index : indexes) {
                List<String> keys =
                        index.keys().stream().takeWhile(equalities::containsKey).toList();
                if (!keys.isEmpty()) {
                    paths.add(seek(keys, index, entities));
                }
            }
            if (paths.isEmpty() && !equalities.isEmpty()) {
                paths.add(seek(List.copyOf(equalities.keySet()), null, entities));
            }
            if (context.rules().allows(Rule.RANGE_SEEK)) {
                indexedNames().forEach(name -> addRanges(name, entities, paths));
            }
            addDynamic(entities, paths);
            paths.add(new AccessPath(
                    new Scan(entity, variable, names),
                    nameTests,
                    entities,
                    CostModel.scan(input.rows(), input.isSingleRow(), entities)));
            return Collections.min(paths, Comparator.comparingDouble(AccessPath::cost));
        }

        /** Which label a row names is not known yet. It is taken to be a common one, with an index on the keys. */
        private void addDynamic(double entities, List<AccessPath> paths) {
            LabelExpression.Dynamic labels = dynamicLabels.get(variable);
            if (labels == null
                    || !names.isEmpty()
                    || !Expressions.freeVariables(labels.names()).stream().allMatch(input.isBound())) {
                return;
            }
            List<MatchStep.Key> keys = new ArrayList<>();
            double found = entities * DYNAMIC_LABEL_SHARE;
            for (Map.Entry<String, SearchArgument> equality : equalities.entrySet()) {
                SearchArgument argument = equality.getValue();
                if (!argument.choice().anyOf() && !Calls.isCostly(argument.value(), context.library())) {
                    keys.add(new MatchStep.Key(equality.getKey(), argument.choice()));
                    found *= context.selectivity().of(argument.subject(), argument.choice());
                }
            }
            double cost = keys.isEmpty()
                    ? CostModel.scan(input.rows(), input.isSingleRow(), entities) * DYNAMIC_LABEL_SHARE
                    : CostModel.indexSeek(input.rows(), input.rows() * found);
            paths.add(new AccessPath(
                    new MatchStep.DynamicLookup(entity, variable, labels, keys), List.of(), found, cost));
        }

        /** An index holds all that is looked for only if it is on one of a node's labels, or on the only type. */
        private List<String> indexedNames() {
            return entity == Entity.NODE || names.size() == 1 ? names : List.of();
        }

        private void addByIdentity(SearchArgument argument, List<AccessPath> paths) {
            double found = choices(argument);
            List<Expression> met = List.of(argument.condition());
            if (argument.subject() instanceof FunctionCall id) {
                SeekById step = new SeekById(
                        entity, variable, argument.choice(), id.name().equals("elementId"));
                paths.add(new AccessPath(step, met, found, CostModel.seekById(input.rows() * found)));
            } else if (argument.subject() instanceof Variable
                    && entity == Entity.NODE
                    && context.rules().allows(Rule.LIST_SEEK)) {
                double cost = context.rules().forces(Rule.LIST_SEEK)
                        ? 0
                        : CostModel.expand(input.rows(), input.rows() * found);
                paths.add(new AccessPath(new NodesIn(variable, argument.choice()), met, found, cost));
            }
        }

        /** Only one key may list its choices. */
        private AccessPath seek(List<String> properties, @Nullable Index index, double entities) {
            List<MatchStep.Key> keys = new ArrayList<>();
            List<Expression> met = new ArrayList<>(nameTests);
            double found = entities;
            double tuples = 1;
            for (String property : properties) {
                SearchArgument equality = requireNonNull(equalities.get(property));
                if (!equality.choice().anyOf()
                        || keys.stream().noneMatch(key -> key.choice().anyOf())) {
                    keys.add(new MatchStep.Key(property, equality.choice()));
                    met.add(equality.condition());
                    found *= context.selectivity().of(equality.subject(), equality.choice());
                    tuples *= choices(equality);
                }
            }
            double rows = input.rows();
            double cost = index == null
                    ? CostModel.unindexedSeek(rows, rows * tuples, entities, rows * found)
                    : CostModel.indexSeek(
                            rows * tuples,
                            index.unique() && keys.size() == index.keys().size() ? 0 : rows * found);
            return new AccessPath(new Seek(entity, variable, names, keys), met, found, cost);
        }

        /** The step leaves the bounds to be tested, since an index tells long values apart only roughly. */
        private void addRanges(String name, double entities, List<AccessPath> paths) {
            for (Index index : context.indexes().indexes(entity, name)) {
                String key = index.keys().get(0);
                List<SearchArgument> bounds = known.stream()
                        .filter(argument -> key.equals(argument.key()) && !argument.isEquality())
                        .filter(argument -> !Calls.isCostly(argument.value(), context.library()))
                        .toList();
                if (!bounds.isEmpty()) {
                    Range range = new Range(
                            bound(bounds, BinaryOperator.GREATER, BinaryOperator.GREATER_OR_EQUAL),
                            bound(bounds, BinaryOperator.LESS, BinaryOperator.LESS_OR_EQUAL),
                            bound(bounds, BinaryOperator.STARTS_WITH));
                    double share = bounds.stream()
                            .mapToDouble(argument -> context.selectivity().of(argument.condition()))
                            .reduce(1, (product, each) -> product * each);
                    double cost = context.rules().forces(Rule.RANGE_SEEK)
                            ? 0
                            : CostModel.rangeSeek(input.rows(), entities, share);
                    RangeSeek step = new RangeSeek(new Scan(entity, variable, List.of(name)), key, range, List.of());
                    List<Expression> met =
                            entity == Entity.NODE ? List.of(nameTests.get(names.indexOf(name))) : List.of();
                    paths.add(new AccessPath(step, met, entities * share, cost));
                }
            }
        }

        private static @Nullable Expression bound(List<SearchArgument> bounds, BinaryOperator... operators) {
            return bounds.stream()
                    .filter(argument -> List.of(operators).contains(argument.operator()))
                    .map(SearchArgument::value)
                    .findFirst()
                    .orElse(null);
        }

        private double choices(SearchArgument equality) {
            return equality.choice().anyOf() ? context.selectivity().size(equality.value()) : 1;
        }
    }
}
