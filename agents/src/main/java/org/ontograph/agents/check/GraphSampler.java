package org.ontograph.agents.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Looks at a bounded number of entities through Cypher, and so with the caller's rights. */
record GraphSampler(QueryContext context) {
    /** Enough to confirm most assumptions. */
    static final int FEW = 50;

    static final int MANY = 5000;
    static final int LONGEST_TEXT = 300;

    /** For questions that read whole entities, which may hold embeddings. */
    private static final int SOME = 300;

    /** @param size how many entities were looked at */
    record Sample<T>(List<T> distinct, long size, boolean complete) {}

    /** A kind of relationship, by the labels at its ends. */
    record EdgePattern(List<String> source, String type, List<String> target) {
        String text() {
            return node(source) + "-[:" + ExpressionText.name(type) + "]->" + node(target);
        }

        static String node(List<String> labels) {
            return labels.stream()
                    .map(label -> ":" + ExpressionText.name(label))
                    .collect(Collectors.joining("", "(", ")"));
        }
    }

    Sample<EdgePattern> patterns(EntitySet relationships, int limit) {
        return sample(
                relationships,
                limit,
                "[labels(startNode(e)), type(e), labels(endNode(e))]",
                value -> edge(Lists.elements(value)));
    }

    /** Whether one of some nodes has a relationship to one of the others. */
    boolean joins(EntitySet nodes, List<String> types, Direction direction, EntitySet others, int limit) {
        return column(
                        first(nodes, limit) + " MATCH (e)" + EntitySet.arrow(types, direction) + "(other) MATCH "
                                + others.pattern("other") + " RETURN 1 LIMIT 1",
                        Map.of())
                .findAny()
                .isPresent();
    }

    /** The relationships that some of the nodes have. */
    List<EdgePattern> patternsAround(EntitySet nodes) {
        return column(
                        first(nodes, SOME) + " MATCH (e)-[r]-() WITH r LIMIT " + MANY
                                + " RETURN DISTINCT [labels(startNode(r)), type(r), labels(endNode(r))]",
                        Map.of())
                .map(value -> edge(Lists.elements(value)))
                .sorted(Comparator.comparing(EdgePattern::text))
                .toList();
    }

    /** Whether each of the entities has the key. */
    Sample<Boolean> presence(Assumption.Key key, int limit) {
        return sample(key.owner(), limit, read(key.key()) + " IS NOT NULL", BooleanValue.TRUE::equals);
    }

    /** The commonest first, and null for its absence. Long texts and lists are cut. */
    Sample<Value> values(Assumption.Key key, int limit) {
        String cut =
                "CASE WHEN %1$s IS :: STRING THEN left(%1$s, %2$d) WHEN %1$s IS :: LIST<FLOAT> THEN %1$s[..1] ELSE %1$s END";
        return sample(key.owner(), limit, cut.formatted(read(key.key()), LONGEST_TEXT), value -> value);
    }

    List<String> keys(EntitySet owner) {
        return strings(first(owner, SOME) + " UNWIND keys(e) AS k RETURN DISTINCT k ORDER BY k", Map.of());
    }

    List<String> keysHolding(EntitySet owner, Value value) {
        return strings(
                first(owner, SOME) + " UNWIND keys(e) AS k WITH k WHERE e[k] = $value RETURN DISTINCT k ORDER BY k",
                Map.of("value", value));
    }

    /** The labels, or the types, whose entities have the key. */
    List<String> owners(EntitySet among, String key) {
        return strings(
                first(among, MANY) + " WITH e WHERE " + read(key) + " IS NOT NULL UNWIND "
                        + (among.entity() == Entity.NODE ? "labels(e)" : "[type(e)]")
                        + " AS name RETURN DISTINCT name ORDER BY name",
                Map.of());
    }

    /** Not bounded: it is the lookup that the statement itself asks for. */
    boolean holds(Assumption.Key key, Value value) {
        return column(
                        "MATCH " + key.owner().pattern("e") + " WHERE " + read(key.key())
                                + " = $value RETURN 1 LIMIT 1",
                        Map.of("value", value))
                .findAny()
                .isPresent();
    }

    private <T> Sample<T> sample(EntitySet population, int limit, String expression, Function<Value, T> reader) {
        List<Value[]> rows = context.run(
                        first(population, limit) + " RETURN " + expression + " AS v, count(*) AS n ORDER BY n DESC, v",
                        Map.of(),
                        false)
                .rows();
        long size =
                rows.stream().mapToLong(row -> ((IntegerValue) row[1]).value()).sum();
        return new Sample<>(rows.stream().map(row -> reader.apply(row[0])).toList(), size, size < limit);
    }

    private static String first(EntitySet population, int limit) {
        return "MATCH " + population.pattern("e") + " WITH e LIMIT " + limit;
    }

    private static String read(String key) {
        return "e." + ExpressionText.name(key);
    }

    private List<String> strings(String statement, Map<String, Value> parameters) {
        return column(statement, parameters).map(ValueText::toString).toList();
    }

    private Stream<Value> column(String statement, Map<String, Value> parameters) {
        return context.run(statement, parameters, false).rows().stream().map(row -> row[0]);
    }

    private static EdgePattern edge(List<Value> parts) {
        return new EdgePattern(names(parts.get(0)), ValueText.toString(parts.get(1)), names(parts.get(2)));
    }

    private static List<String> names(Value list) {
        return Lists.elements(list).stream().map(ValueText::toString).toList();
    }
}
