package org.ontograph.cypher.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderingTest {
    private final List<Value> values =
            Stream.generate(new SampleValues(1)::next).limit(400).toList();

    @Test
    void isTotal() {
        List<Value> sorted = values.stream().sorted(Ordering::compare).toList();
        for (int i = 0; i < sorted.size(); i++) {
            for (Value later : sorted.subList(i, sorted.size())) {
                int order = Ordering.compare(sorted.get(i), later);
                assertThat(order).as("%s before %s", sorted.get(i), later).isNotPositive();
                assertThat(Integer.signum(Ordering.compare(later, sorted.get(i))))
                        .isEqualTo(-Integer.signum(order));
            }
        }
    }

    @Test
    void tiesExactlyTheEquivalentValues() {
        eachPair((a, b) -> {
            assertThat(Ordering.compare(a, b) == 0).as("%s and %s", a, b).isEqualTo(a.equals(b));
            assertThat(!a.equals(b) || a.hashCode() == b.hashCode()).isTrue();
        });
    }

    @Test
    void agreesWithTheOperatorsWhereTheyAreTrue() {
        eachPair((a, b) -> {
            if (Comparisons.less(a, b) == BooleanValue.TRUE) {
                assertThat(Ordering.compare(a, b)).as("%s < %s", a, b).isNegative();
            }
            if (Comparisons.equal(a, b) == BooleanValue.TRUE) {
                assertThat(a).isEqualTo(b);
                assertThat(Comparisons.lessOrEqual(a, b)).isEqualTo(BooleanValue.TRUE);
            }
        });
    }

    @Test
    void putsNegativeZeroFirstThoughItEqualsZero() {
        assertThat(Ordering.compare(toValue(-0.0), toValue(0))).isNegative();
        assertThat(Comparisons.equal(toValue(-0.0), toValue(0))).isEqualTo(BooleanValue.TRUE);
        assertThat(Comparisons.less(toValue(-0.0), toValue(0))).isEqualTo(BooleanValue.TRUE);
        assertThat(Comparisons.lessOrEqual(toValue(0.0), toValue(-0.0))).isEqualTo(BooleanValue.FALSE);
    }

    @Test
    void ordersStringsByCodePoint() {
        assertThat(Ordering.compareStrings("\uFFFD", "😀")).isNegative();
    }

    private void eachPair(BiConsumer<Value, Value> check) {
        values.forEach(a -> values.forEach(b -> check.accept(a, b)));
    }
}
