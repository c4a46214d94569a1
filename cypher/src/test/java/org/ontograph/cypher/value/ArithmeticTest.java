package org.ontograph.cypher.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    private static final List<Long> EDGES = List.of(
            0L, 1L, -1L, 2L, 3_037_000_499L, 3_037_000_500L, 1L << 62, -(1L << 62), Long.MAX_VALUE, Long.MIN_VALUE);

    @Test
    void integersAreExactOrFail() {
        for (long a : EDGES) {
            for (long b : EDGES) {
                check(Arithmetic::add, BigInteger::add, a, b);
                check(Arithmetic::subtract, BigInteger::subtract, a, b);
                check(Arithmetic::multiply, BigInteger::multiply, a, b);
                if (b != 0) {
                    check(Arithmetic::divide, BigInteger::divide, a, b);
                }
            }
        }
    }

    private static void check(BinaryOperator<Value> operator, BinaryOperator<BigInteger> oracle, long a, long b) {
        BigInteger exact = oracle.apply(BigInteger.valueOf(a), BigInteger.valueOf(b));
        if (exact.bitLength() < Long.SIZE) {
            assertThat(operator.apply(toValue(a), toValue(b))).isEqualTo(toValue(exact.longValue()));
        } else {
            assertThatThrownBy(() -> operator.apply(toValue(a), toValue(b))).hasMessage("long overflow");
        }
    }

    @Test
    void appendingNeverChangesAnotherList() {
        Random random = new Random(2);
        List<Value> lists = new ArrayList<>(List.of(ListValue.EMPTY));
        List<List<Value>> expected = new ArrayList<>(List.of(List.of()));
        for (int i = 0; i < 500; i++) {
            int head = Math.max(0, lists.size() - 1 - random.nextInt(3));
            lists.add(Arithmetic.add(lists.get(head), toValue(i)));
            expected.add(Stream.concat(expected.get(head).stream(), Stream.of(toValue(i)))
                    .toList());
        }
        assertThat(lists.stream().map(Lists::elements).toList()).isEqualTo(expected);
    }

    @Test
    void aRangeHoldsWhatItLists() {
        for (long step : List.of(1L, 3L, -2L)) {
            List<Value> range = new IntegerRange(4, step, 5);
            for (double candidate = -10; candidate < 20; candidate += 0.5) {
                assertThat(range.contains(toValue(candidate)))
                        .isEqualTo(List.copyOf(range).contains(toValue(candidate)));
            }
        }
    }

    @Test
    void sharedPartsCountAsIfCopied() {
        Value doubled = toValue("a");
        for (int i = 0; i < 60; i++) {
            doubled = ListValue.of(doubled, doubled);
        }
        assertThat(Footprint.of(doubled)).isGreaterThan(1L << 50);
        assertThat(ValueText.brief(doubled)).hasSizeLessThan(210);
    }
}
