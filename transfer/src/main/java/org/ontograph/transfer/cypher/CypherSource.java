package org.ontograph.transfer.cypher;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.Place;
import org.ontograph.transfer.RelationshipRow;

/** Reads a whole graph with plain Cypher, so Neo4j needs no plugin for it. */
public record CypherSource(CypherDatabase database) implements GraphSource {
    /** An index or a constraint, and the statement that makes it. */
    public record SchemaRule(String name, String statement) {}

    @Override
    public void readNodes(Consumer<NodeRow> nodes) {
        Place place = new Place(database.name(), 0);
        database.query("MATCH (n) RETURN id(n), labels(n), properties(n)", Map.of(), row -> {
            List<String> labels = ((ListValue) row.get(1))
                    .elements().stream().map(ValueText::toString).toList();
            nodes.accept(new NodeRow(text(row, 0), labels, ((MapValue) row.get(2)).entries(), place));
        });
    }

    @Override
    public void readRelationships(Consumer<RelationshipRow> relationships) {
        Place place = new Place(database.name(), 0);
        database.query(
                "MATCH (a)-[r]->(b) RETURN id(a), type(r), id(b), properties(r)",
                Map.of(),
                row -> relationships.accept(new RelationshipRow(
                        text(row, 0), text(row, 1), text(row, 2), ((MapValue) row.get(3)).entries(), place)));
    }

    /** Leaves out the indexes that come with a constraint or with every database. */
    public List<SchemaRule> schema() {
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
