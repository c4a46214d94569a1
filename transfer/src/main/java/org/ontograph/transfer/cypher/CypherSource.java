package org.ontograph.transfer.cypher;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ontograph.cypher.semantic.NearestNames;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.Place;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.TransferException;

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
