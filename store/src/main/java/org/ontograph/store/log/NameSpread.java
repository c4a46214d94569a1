package org.ontograph.store.log;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.cursors.LongCursor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** For each label or type, the segments that it may have reached since a history began. The empty name stands for any. */
final class NameSpread {
    private static final long[] NOWHERE = {};

    private final Map<String, long[]> segments;
    private final long size;

    NameSpread(Map<String, long[]> segments) {
        this.segments = segments;
        this.size = segments.values().stream().mapToLong(all -> all.length).sum();
    }

    /** Ascending. */
    long[] of(String name) {
        return segments.getOrDefault(name, NOWHERE);
    }

    Map<String, long[]> all() {
        return segments;
    }

    long size() {
        return size;
    }

    NameSpread with(List<LogEntry> entries) {
        Map<String, LongHashSet> gains = new HashMap<>();
        for (LogEntry entry : entries) {
            LongHashSet touched = new LongHashSet();
            entry.ids().forEach((segment, first, last) -> touched.add(segment));
            gain("", touched, gains);
            entry.names().forEach(name -> gain(name, touched, gains));
        }
        if (gains.isEmpty()) {
            return this;
        }
        Map<String, long[]> next = new HashMap<>(segments);
        gains.forEach((name, gained) -> next.put(
                name,
                LongStream.concat(Arrays.stream(of(name)), Arrays.stream(gained.toArray()))
                        .sorted()
                        .toArray()));
        return new NameSpread(next);
    }

    private void gain(String name, LongHashSet touched, Map<String, LongHashSet> gains) {
        for (LongCursor segment : touched) {
            if (Arrays.binarySearch(of(name), segment.value) < 0) {
                gains.computeIfAbsent(name, first -> new LongHashSet()).add(segment.value);
            }
        }
    }
}
