package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.semantic.GraphName.Kind;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.Tables;

class GraphSessionTest {
    private static final List<String> ANY = List.of();
    private static final List<String> A = List.of("A");
    private static final Value ONE = new IntegerValue(1);

    private final StoreFixture fixture = new StoreFixture();
    private final StoredSession session = fixture.open();

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void expandsInEachDirectionWithASelfLoopOnce() {
        NodeValue a = session.createNode(A, Map.of());
        NodeValue b = session.createNode(A, Map.of());
        RelationshipValue out = session.createRelationship(a, "R", b, Map.of("w", ONE));
        RelationshipValue back = session.createRelationship(b, "S", a, Map.of());
        RelationshipValue loop = session.createRelationship(a, "R", a, Map.of());

        assertThat(session.expand(List.of(a), Direction.BOTH, ANY).get(0)).containsExactlyInAnyOrder(out, back, loop);
        assertThat(session.expand(List.of(b, a), Direction.INCOMING, List.of("R")))
                .containsExactly(List.of(out), List.of(loop));
        assertThat(session.connect(List.of(b), List.of(a), Direction.BOTH, List.of("R", "S"))
                        .get(0))
                .extracting(
                        found -> found.start().id() + found.type() + found.end().id())
                .containsExactlyInAnyOrder(a.id() + "R" + b.id(), b.id() + "S" + a.id());
        assertThat(session.neighbours(new long[] {a.id()}, Direction.OUTGOING, ANY))
                .containsExactlyInAnyOrder(a.id(), b.id());
        assertThat(session.scanRelationships(List.of("S", "R")).drain()).containsExactly(back, out, loop);
        assertThat(session.seekRelationships(ANY, List.of("w"), List.of(List.of(ONE))))
                .containsExactly(List.of(out));
        assertThat(session.counts().of(Entity.RELATIONSHIP, List.of("R"))).isEqualTo(2);
        assertThat(session.counts().of(Entity.RELATIONSHIP, List.of("S"))).isEqualTo(1);
        assertThat(session.counts().of(Entity.RELATIONSHIP, List.of())).isEqualTo(3);
        assertThat(session.counts().of(Entity.NODE, List.of("A"))).isEqualTo(2);
        assertThat(session.detach(List.of(a))).isEqualTo(3);
        assertThat(loop.isDeleted()).isTrue();
    }

    @Test
    void everyHandleShowsAWriteEvenAfterItsEditIsForgotten() {
        NodeValue created = session.createNode(A, Map.of("old", ONE));
        NodeValue found = session.nodesById(new long[] {created.id()}).get(0);
        session.setProperty(created, "old", NullValue.NULL);
        session.setProperty(created, "new", ONE);
        session.addLabel(created, "B");
        session.removeLabel(created, "A");
        for (int round = 0; round < 2; round++) {
            assertThat(found.properties()).isEqualTo(Map.of("new", ONE));
            assertThat(found.labels()).containsExactly("B");
            IntStream.range(0, 41_000 * (1 - round)).forEach(i -> session.createNode(ANY, Map.of()));
        }
        assertThat(session.scanNodes(ANY).drain()).hasSize(41_001);
    }

    @Test
    void largePropertiesAndFloatListsAreReadOnDemandAndRemovedWithTheirOwner() {
        Random random = new Random(1);
        List<Map<String, Value>> written = IntStream.range(0, 200)
                .mapToObj(i -> Map.<String, Value>of(
                        "name", new IntegerValue(i),
                        "text", new StringValue(Arrays.toString(random.ints(300).toArray())),
                        "vector", ListValue.ofFloats(random.doubles(1536).toArray())))
                .toList();
        written.forEach(properties -> session.createNode(A, properties));
        session.finish();

        StoredSession later = fixture.open();
        List<NodeValue> nodes = later.scanNodes(A).drain();
        assertThat(nodes.get(150).property("name")).isEqualTo(new IntegerValue(150));
        assertThat(nodes).extracting(NodeValue::properties).isEqualTo(written);

        Value replacement = ListValue.ofFloats(random.doubles(64).toArray());
        later.setProperty(nodes.get(0), "vector", replacement);
        later.setProperty(nodes.get(1), "vector", ONE);
        nodes.subList(2, 200).forEach(later::delete);
        later.finish();
        assertThat(later.sql()
                        .strings("SELECT key FROM " + later.catalog().tables().floatList()))
                .containsExactly("vector");
        assertThat(fixture.open().scanNodes(A).next().get(0).property("vector")).isEqualTo(replacement);
    }

    @Test
    void aDeletedNodeFreesItsKeyButMustLoseItsRelationshipsByTheEnd() {
        session.schema().createConstraint(ConstraintKind.UNIQUE, null, false, Entity.NODE, "A", List.of("k"), null);
        NodeValue node = session.createNode(A, Map.of("k", ONE));
        RelationshipValue loop = session.createRelationship(node, "R", node, Map.of());
        assertThatThrownBy(() -> session.atomically(() -> session.delete(node)))
                .hasMessageContaining("because it still has relationships");
        assertThat(node.property("k")).isEqualTo(ONE);

        session.delete(node);
        NodeValue successor = session.createNode(A, Map.of("k", ONE));
        assertThat(session.scanNodes(ANY).drain()).containsExactly(successor);
        session.delete(loop);
        session.finish();
        assertThat(session.counts().of(Entity.NODE, ANY)).isEqualTo(1);
    }

    @Test
    void aNameStaysKnownButIsListedOnlyWhileInUse() {
        NodeValue gone = session.createNode(List.of("Gone"), Map.of("key", ONE));
        NodeValue kept = session.createNode(A, Map.of());
        session.createRelationship(kept, "R", kept, Map.of());
        session.delete(session.createRelationship(kept, "Q", kept, Map.of()));
        session.delete(gone);
        assertThat(session.vocabulary().contains(Kind.LABEL, "Gone")).isTrue();
        assertThat(session.vocabulary().contains(Kind.LABEL, "R")).isFalse();
        assertThat(session.vocabulary().names(Kind.LABEL)).containsExactly("A");
        assertThat(session.vocabulary().names(Kind.RELATIONSHIP_TYPE)).containsExactly("R");
        assertThat(session.vocabulary().names(Kind.PROPERTY_KEY)).containsExactly("key");
    }

    @Test
    void aBatchOfHubsIsExpandedWhole() {
        NodeValue hub = session.createNode(A, Map.of());
        NodeValue leaf = session.createNode(A, Map.of());
        session.createRelationship(leaf, "R", hub, Map.of());
        IntStream.range(0, 999).forEach(i -> session.createRelationship(hub, "R", hub, Map.of()));
        List<NodeValue> nodes =
                IntStream.range(0, 500).mapToObj(i -> i % 2 == 0 ? hub : leaf).toList();
        assertThat(session.expand(nodes, Direction.OUTGOING, ANY))
                .extracting(List::size)
                .isEqualTo(
                        nodes.stream().map(node -> node.equals(hub) ? 999 : 1).toList());
    }

    @Test
    void valuesThatCompressWellAreStillFetchedInBoundedParts() {
        session.sql()
                .update("INSERT INTO " + session.catalog().tables().node() + " (properties)"
                        + " SELECT jsonb_build_object('text', repeat('x', 70000)) FROM generate_series(1, 1000)");
        assertThat(session.scanNodes(ANY).drain())
                .hasSize(1000)
                .allMatch(node -> ((StringValue) node.property("text")).value().length() == 70_000);
    }

    /** Statistics that find only dead rows make every index look as good as any other. */
    @ParameterizedTest
    @ValueSource(ints = {0, 3000})
    void statementsPreparedOnEmptyTablesUseIndexesAfterABulkLoad(int deadRows) {
        Tables tables = session.catalog().tables();
        session.schema().createIndex(IndexKind.RANGE, null, false, Entity.NODE, A, List.of("k"), MapValue.EMPTY);
        session.schema().createIndex(IndexKind.RANGE, null, false, Entity.NODE, A, List.of("other"), MapValue.EMPTY);
        load(deadRows);
        session.sql().update("DELETE FROM " + tables.relationship());
        session.sql().update("DELETE FROM " + tables.node());
        session.sql().update("ANALYZE " + tables.node() + ", " + tables.relationship());
        Runnable reads = () -> {
            StoredSession reading = fixture.open();
            List<NodeValue> found =
                    reading.seekNodes(A, List.of("k"), List.of(List.of(ONE))).get(0);
            reading.expand(found, Direction.BOTH, List.of("R")).get(0).forEach(step -> {
                step.properties();
                step.end().labels();
            });
            reading.scanNodes(List.of("Rare")).drain();
            reading.scanRelationships(List.of("RARE")).drain();
        };
        NodeValue first = session.createNode(A, Map.of("k", ONE));
        session.createRelationship(first, "R", session.createNode(A, Map.of()), Map.of());
        session.finish();
        IntStream.range(0, 12).forEach(i -> reads.run());

        load(5000);
        long before = rowsRead();
        reads.run();
        assertThat(rowsRead() - before).isBetween(1L, 50L);
    }

    private void load(int count) {
        for (int i = 0; i < count; i++) {
            NodeValue node = session.createNode(A, Map.of("k", new IntegerValue(-i)));
            session.createRelationship(node, "R", node, Map.of());
        }
        session.finish();
    }

    /** From the graph's two tables and their indexes, in this transaction. */
    private long rowsRead() {
        return session.sql()
                .one(
                        """
                        SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int8 FROM pg_class
                        WHERE relnamespace = ?::regnamespace AND relname ~ '^(node|relationship|index_[0-9])'""",
                        row -> row.getLong(1),
                        session.catalog().tables().schema());
    }
}
