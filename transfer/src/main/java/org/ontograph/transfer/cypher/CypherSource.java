package org.ontograph.transfer.cypher;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ontograph.cypher.semantic.NearestNames;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.SourceLocation;
import org.ontograph.transfer.TransferException;

/** Reads a whole graph with plain Cypher, so Neo4j needs no plugin for it. */
public record CypherSource(CypherDatabase database) implements GraphSource {
    private static final int REREAD_AT_ONCE = 500;

    /** An index or a constraint, and the statement that makes it. */
    public record SchemaRule(String name, String statement) {}

    @Override
    public void readNodes(Consumer<NodeRow> nodes) {
        SourceLocation place = new SourceLocation(database.name(), 0);
        read("(e)", "id(e), labels(e)", (row, properties) -> {
            List<String> labels = ((ListValue) row.get(1))
                    .elements().stream().map(ValueText::toString).toList();
            nodes.accept(new NodeRow(text(row, 0), labels, properties, place));
        });
    }

    @Override
    public void readRelationships(Consumer<RelationshipRow> relationships) {
        SourceLocation place = new SourceLocation(database.name(), 0);
        read(
                "(a)-[e]->(b)",
                "id(a), type(e), id(b)",
                (row, properties) -> relationships.accept(
                        new RelationshipRow(text(row, 0), text(row, 1), text(row, 2), properties, place)));
    }

    /** An entity that arrives with placeholders is read again afterwards, with those properties as text. */
    private void read(String pattern, String columns, BiConsumer<List<Value>, Map<String, Value>> rows) {
        List<Value> deferred = new ArrayList<>();
        database.query("MATCH %s RETURN %s, id(e) AS id, properties(e)".formatted(pattern, columns), Map.of(), row -> {
            Map<String, Value> properties = ((MapValue) row.get(row.size() - 1)).entries();
            if (properties.values().stream().anyMatch(VectorsAndUuids::isPlaceholder)) {
                List<String> keys = properties.entrySet().stream()
                        .filter(property -> VectorsAndUuids.isPlaceholder(property.getValue()))
                        .map(Map.Entry::getKey)
                        .toList();
                deferred.add(ListValue.of(row.get(row.size() - 2), ListValue.ofStrings(keys)));
            } else {
                rows.accept(row, properties);
            }
        });
        String again =
                """
            CYPHER 25 UNWIND $wanted AS wanted MATCH %s WHERE id(e) = wanted[0]
            RETURN %s, properties(e), [key IN wanted[1] |
              [key, CASE WHEN e[key] IS :: LIST<ANY> THEN [each IN e[key] | toString(each)] ELSE toString(e[key]) END]]"""
                        .formatted(pattern, columns);
        for (int from = 0; from < deferred.size(); from += REREAD_AT_ONCE) {
            Value wanted = new ListValue(deferred.subList(from, Math.min(from + REREAD_AT_ONCE, deferred.size())));
            database.query(again, Map.of("wanted", wanted), row -> {
                Map<String, Value> properties = new LinkedHashMap<>(((MapValue) row.get(row.size() - 2)).entries());
                for (Value pair : Lists.elements(row.get(row.size() - 1))) {
                    List<Value> keyAndText = Lists.elements(pair);
                    properties.put(text(keyAndText, 0), VectorsAndUuids.parse(keyAndText.get(1)));
                }
                rows.accept(row, properties);
            });
        }
    }

    /** @param skipped names of indexes and constraints to leave out */
    public List<SchemaRule> schemaWithout(Set<String> skipped) {
        List<SchemaRule> rules = schema();
        List<String> names = rules.stream().map(SchemaRule::name).toList();
        for (String name : skipped) {
            if (!names.contains(name)) {
                throw new TransferException("There is no index or constraint '" + name + "' to skip in "
                        + database.name() + "." + NearestNames.suggestion(name, names));
            }
        }
        return rules.stream().filter(rule -> !skipped.contains(rule.name())).toList();
    }

    /** Leaves out the indexes that come with a constraint or with every database. */
    private List<SchemaRule> schema() {
        return Stream.of(
                        "SHOW CONSTRAINTS YIELD name, createStatement",
                        "SHOW INDEXES YIELD name, createStatement, type, owningConstraint"
                                + " WHERE type <> 'LOOKUP' AND owningConstraint IS NULL")
                .flatMap(show -> database.rows(show).stream())
                .map(row -> new SchemaRule(text(row, 0), text(row, 1)))
                .toList();
    }

    private static String text(List<Value> row, int column) {
        return ValueText.toString(row.get(column));
    }
}
