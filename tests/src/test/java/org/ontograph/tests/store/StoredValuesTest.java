package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.Predicates;

class StoredValuesTest {
    private static final List<String> LABEL = List.of("V");
    private static final List<String> KEY = List.of("v");

    private final StoreFixture fixture = new StoreFixture();
    private final List<Value> values =
            Stream.generate(new RandomValues(7)::next).limit(1500).toList();

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void everyValueComesBackExactly() {
        store(values);
        assertThat(fixture.open().scanNodes(LABEL).drain())
                .extracting(node -> ValueText.literal(node.property("v")))
                .isEqualTo(values.stream().map(ValueText::literal).toList());
    }

    @Test
    void aSeekFindsWhatEqualsInCypherWithAnIndexAndWithout() {
        store(values);
        List<List<Value>> tuples = values.stream().map(List::of).toList();
        List<Long> expected = values.stream()
                .map(sought -> ValueText.literal(sought).contains("NaN")
                        ? 0
                        : values.stream().filter(sought::equals).count())
                .toList();
        StoredSession session = fixture.open();
        assertThat(session.seekNodes(LABEL, KEY, tuples))
                .extracting(found -> (long) found.size())
                .isEqualTo(expected);
        session.schema().createIndex(IndexKind.RANGE, null, false, Entity.NODE, LABEL, KEY, MapValue.EMPTY);
        assertThat(session.seekNodes(LABEL, KEY, tuples))
                .extracting(found -> (long) found.size())
                .isEqualTo(expected);
    }

    @Test
    void sortKeysNeverContradictCyphersOrder() {
        List<Value> sorted = values.stream().sorted(Ordering::compare).toList();
        store(sorted);
        StoredSession session = fixture.open();
        List<String> keys = session.sql()
                .strings("SELECT " + Predicates.sortKey(Predicates.property("n", "v")) + " FROM "
                        + session.catalog().tables().node() + " n ORDER BY id");
        for (int i = 1; i < keys.size(); i++) {
            assertThat(Ordering.compareStrings(keys.get(i - 1), keys.get(i)))
                    .as("%s before %s", sorted.get(i - 1), sorted.get(i))
                    .isNotPositive();
        }
    }

    @Test
    void aUniqueIndexRefusesExactlyTheEqualValues() {
        fixture.open().schema().createConstraint(ConstraintKind.UNIQUE, null, false, Entity.NODE, "V", KEY, null);
        store(values.stream().distinct().toList());
        StoredSession session = fixture.open();
        for (Value value : List.of(new FloatValue(1), new FloatValue(0x1p62), new FloatValue(-0.0), values.get(0))) {
            assertThatThrownBy(() -> session.atomically(() -> session.createNode(LABEL, Map.of("v", value))))
                    .hasMessageMatching("(?s)Node\\(\\d+\\) already exists with label `V` and property `v` = .*");
        }
    }

    private void store(List<Value> stored) {
        StoredSession session = fixture.open();
        stored.forEach(value -> session.createNode(LABEL, Map.of("v", value)));
        session.finish();
    }
}
