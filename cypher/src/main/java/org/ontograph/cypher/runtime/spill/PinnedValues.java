package org.ontograph.cypher.runtime.spill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Value;

/** The values that stay in memory while their rows are on disk, which refer to them by number. */
final class PinnedValues {
    private static final long ENTRY_BYTES = 32;
    private static final long LARGE_BYTES = 16 << 10;
    private static final int REMEMBERED = 64;

    /** Values that could as well be written take at most this share of the statement's memory. */
    private static final int MOST_SHARE = 8;

    private final Arguments arguments;
    private final List<Value> values = new ArrayList<>();
    private final IdentityHashMap<Value, Integer> numbers = new IdentityHashMap<>();
    private final int[] recent = new int[REMEMBERED];
    private int nextRecent;
    private long sharedBytes;

    PinnedValues(Arguments arguments) {
        this.arguments = arguments;
    }

    int pin(Value value) {
        return numbers.computeIfAbsent(value, first -> {
            arguments.reserve(ENTRY_BYTES + Footprint.of(value));
            values.add(value);
            return values.size() - 1;
        });
    }

    Value get(int number) {
        return values.get(number);
    }

    /** Whether it is a large value that many rows seem to share, such as a list from before an UNWIND. */
    boolean isShared(Value value) {
        long bytes = Footprint.of(value);
        if (bytes < LARGE_BYTES || numbers.containsKey(value)) {
            return bytes >= LARGE_BYTES;
        }
        int identity = System.identityHashCode(value);
        if (Arrays.stream(recent).noneMatch(seen -> seen == identity)) {
            recent[nextRecent] = identity;
            nextRecent = (nextRecent + 1) % REMEMBERED;
            return false;
        }
        boolean fits = sharedBytes + bytes <= arguments.execution().guard().memoryLimit() / MOST_SHARE;
        sharedBytes += fits ? bytes : 0;
        return fits;
    }
}
