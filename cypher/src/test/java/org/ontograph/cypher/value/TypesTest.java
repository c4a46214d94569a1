package org.ontograph.cypher.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.UUID;
import org.junit.jupiter.api.Test;

class TypesTest {
    @Test
    void eachValueConformsToItsOwnType() {
        SampleValues values = new SampleValues(3);
        for (int i = 0; i < 2000; i++) {
            Value value = values.next();
            assertThat(Types.conforms(value, Types.of(value))).as("%s", value).isTrue();
            assertThat(NormalTypes.normalize(Types.of(value))).isEqualTo(Types.of(value));
        }
    }

    @Test
    void aUnionIsSortedAndDropsWhatItCovers() {
        Value list = ListValue.of(toValue(1), toValue("a"), NULL, ListValue.of(toValue(1)), ListValue.EMPTY);
        assertThat(Types.name(Types.of(list))).isEqualTo("LIST<STRING | INTEGER | LIST<INTEGER NOT NULL>> NOT NULL");
    }

    @Test
    void mixedNumbersAreStoredAsFloats() {
        assertThat(ValueText.literal(Storable.check(ListValue.of(toValue(1), toValue(2.5)))))
                .isEqualTo("[1.0, 2.5]");
        assertThatThrownBy(() -> Storable.check(ListValue.of(toValue(1), toValue("a"))))
                .hasMessageContaining("mixed types");
    }

    @Test
    void anElementIdEndsInItsId() {
        ElementIds ids = new ElementIds(new UUID(1, 2));
        assertThat(ElementIds.idOf(ids.ofNode(70))).hasValue(70);
        assertThat(ElementIds.idOf(ids.ofRelationship(0))).hasValue(0);
        assertThat(ElementIds.idOf(ids.ofNode(0) + "7")).isEmpty();
        assertThat(ElementIds.idOf(ids.ofNode(7) + "x")).isEmpty();
        assertThat(ElementIds.idOf(ids.ofNode(7) + ":")).isEmpty();
        assertThat(ElementIds.idOf(ids.ofNode(Long.MAX_VALUE) + "0")).isEmpty();
    }
}
