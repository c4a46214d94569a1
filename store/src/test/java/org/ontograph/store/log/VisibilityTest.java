package org.ontograph.store.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Ranges of unseen transactions behave as the sets that they stand for. */
class VisibilityTest {
    private static final int XIDS = 24;

    private final Random random = new Random(1);

    @Test
    void seesAndIncludesAsASetDoes() {
        for (int round = 0; round < 2000; round++) {
            Visibility one = any();
            Visibility other = random.nextBoolean() ? any() : one.seeing(random.nextInt(XIDS), some());
            assertThat(other.includes(one)).isEqualTo(seen(other).containsAll(seen(one)));
        }
    }

    @Test
    void seeingAddsExactlyWhatItIsGiven() {
        for (int round = 0; round < 2000; round++) {
            Visibility before = any();
            int xmin = random.nextInt(XIDS);
            long[] xids = some();
            Set<Long> expected = seen(before);
            LongStream.concat(LongStream.range(0, xmin), Arrays.stream(xids)).forEach(expected::add);
            assertThat(seen(before.seeing(xmin, xids))).isEqualTo(expected);
        }
    }

    @Test
    void aSnapshotDoesNotSeeItsOwnTransaction() {
        assertThat(seen(new Snapshot("3:7:3,5/4///1").visibility())).containsExactlyInAnyOrder(0L, 1L, 2L, 6L);
    }

    private Visibility any() {
        return Visibility.below(random.nextInt(XIDS), some());
    }

    private long[] some() {
        return random.longs(random.nextInt(6), 0, XIDS).sorted().distinct().toArray();
    }

    private static Set<Long> seen(Visibility visibility) {
        return LongStream.range(0, XIDS + 1)
                .filter(visibility::sees)
                .boxed()
                .collect(Collectors.toCollection(HashSet::new));
    }
}
