package org.ontograph.store.catalog;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.sql.SqlText;

/**
 * SQL over a row of {@code node} or {@code relationship}. An index is used only by the spelling that it was built with,
 * so the spelling chooses the index, whatever the statistics say.
 */
public final class Predicates {
    /** How many of an index's properties have a sort key in it. */
    public static final int MAX_SORTED_PROPERTIES = 3;

    private Predicates() {}

    /** A property as jsonb; SQL's null when absent. */
    public static String property(String alias, String key) {
        return "(" + alias + ".properties -> " + SqlText.literal(key) + ")";
    }

    /**
     * What a range index holds of a jsonb value. Equal values have equal keys, and a smaller value never has a greater
     * key, but different values may share one. The first character tells the family of comparable values.
     */
    public static String sortKey(String jsonb) {
        return "(ontograph.sort_key(" + jsonb + ") COLLATE \"C\")";
    }

    /** That a property has the sort key of a jsonb value, as every property has that equals it. */
    public static String sortsLike(String property, String jsonb) {
        return sortKey(property) + " = " + sortKey(jsonb);
    }

    public static String sortsLikeAny(String property, String jsonbArray) {
        return sortKey(property) + " = ANY (ARRAY(SELECT " + sortKey("choice") + " FROM unnest(" + jsonbArray
                + ") choice))";
    }

    /**
     * Bounds on a property's sort key that every value is within which is no less than a jsonb one. Like those of
     * {@link #atMost}, they allow for a time that plain SQL spelled with more or fewer zeros at its end.
     */
    public static String atLeast(String property, String jsonb) {
        String limit = sortKey(jsonb);
        return sortsBetween(property, "rtrim(" + limit + ", '0')", "chr(ascii(" + limit + ") + 1)");
    }

    public static String atMost(String property, String jsonb) {
        String limit = sortKey(jsonb);
        String family = "left(" + limit + ", 1)";
        return sortsBetween(
                property, family, limit + " || CASE WHEN " + family + " IN ('e', 'h') THEN ':00' ELSE '' END");
    }

    public static String startsWith(String property, String jsonb) {
        return sortsBetween(property, sortKey(jsonb), sortKey(jsonb) + " || repeat(chr(1114111), 200)");
    }

    private static String sortsBetween(String property, String lowest, String highest) {
        return sortKey(property) + " BETWEEN " + lowest + " AND " + highest;
    }

    /** That a node has all the labels, or a relationship one of the types: a filter, and a range index's predicate. */
    public static String matches(Entity entity, String alias, List<String> labelsOrTypes) {
        if (labelsOrTypes.isEmpty()) {
            return "true";
        }
        Stream<String> literals = labelsOrTypes.stream().map(SqlText::literal);
        return entity == Entity.NODE
                ? literals.map(label -> label + " = ANY (" + alias + ".labels)").collect(Collectors.joining(" AND "))
                : literals.collect(Collectors.joining(", ", alias + ".type IN (", ")"));
    }

    /** The same, spelled so that the index on labels or on types can find the rows. */
    public static String scans(Entity entity, String alias, List<String> labelsOrTypes) {
        if (labelsOrTypes.isEmpty()) {
            return "true";
        }
        String literals = labelsOrTypes.stream().map(SqlText::literal).collect(Collectors.joining(", "));
        return entity == Entity.NODE
                ? alias + ".labels @> ARRAY[" + literals + "]"
                : alias + ".type COLLATE \"POSIX\" IN (" + literals + ")";
    }

    /** What the index on types has of a relationship's id. It finds the relationships of a type in this order. */
    public static String block(String id) {
        return "(" + id + " >> 10)";
    }

    /**
     * A query for a node's relationships. Beside all columns but the properties, it gives the {@code far} node and whether
     * the relationship is {@code outgoing}. A self-loop is there once.
     */
    public static String steps(String relationships, String nodeId, Direction direction, List<String> types) {
        return steps(relationships, "e.source = " + nodeId, "e.target = " + nodeId, direction, types);
    }

    /** Those of a node's {@link #steps} that lead to another. */
    public static String stepsTo(
            String relationships, String nodeId, String farId, Direction direction, List<String> types) {
        return steps(relationships, leads(nodeId, farId), leads(farId, nodeId), direction, types);
    }

    /** As a range, the target is not looked up in its own index, which would read all that leads to a hub. */
    private static String leads(String source, String target) {
        return "e.source = " + source + " AND e.target BETWEEN " + target + " AND " + target;
    }

    private static String steps(
            String relationships, String leaves, String enters, Direction direction, List<String> types) {
        String columns = "SELECT e.id, e.source, e.type, e.target, ";
        String rows = " AS outgoing FROM " + relationships + " e WHERE " + matches(Entity.RELATIONSHIP, "e", types);
        String outgoing = columns + "e.target AS far, true" + rows + " AND " + leaves;
        String incoming = columns + "e.source AS far, false" + rows + " AND " + enters;
        return switch (direction) {
            case OUTGOING -> outgoing;
            case INCOMING -> incoming;
            case BOTH -> outgoing + " UNION ALL " + incoming + " AND e.source <> e.target";
        };
    }

    /** That row-level security shows both ends of a relationship. */
    public static String endsAreVisible(Tables tables, String alias) {
        String visible = "EXISTS (SELECT FROM " + tables.node() + " end_node WHERE end_node.id = " + alias;
        return visible + ".source) AND " + visible + ".target)";
    }
}
