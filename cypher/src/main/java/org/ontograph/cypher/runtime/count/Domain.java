package org.ontograph.cypher.runtime.count;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The nodes that a variable may stand for, numbered from 0 in the order of their ids. */
final class Domain {
    /** Ids that are spread wider than this many words of a bitmap for each are hashed instead. */
    private static final int MOST_WORDS_PER_ID = 4;

    private final long[] ids;
    private final long first;
    private final boolean isRange;
    private long[] bits = {};
    private int[] ranks = {};
    private @Nullable LongIntHashMap places;

    /** @param ids ascending */
    Domain(long[] ids) {
        this.ids = ids;
        first = ids.length == 0 ? 0 : ids[0];
        long span = ids.length == 0 ? -1 : ids[ids.length - 1] - first;
        isRange = span == ids.length - 1;
        if (isRange) {
            return;
        }
        if (!isDense(span, ids.length)) {
            places = new LongIntHashMap(ids.length);
            for (int i = 0; i < ids.length; i++) {
                places.put(ids[i], i);
            }
            return;
        }
        bits = new long[(int) (span >>> 6) + 1];
        mark(ids, ids.length, first, bits);
        ranks = new int[bits.length];
        for (int word = 1; word < bits.length; word++) {
            ranks[word] = ranks[word - 1] + Long.bitCount(bits[word - 1]);
        }
    }

    /** Those ids of some lists that pass a test, which each takes once. */
    static Domain of(List<LongArrayList> lists, LongPredicate test) {
        long least = Long.MAX_VALUE;
        long most = 0;
        long count = 0;
        for (LongArrayList list : lists) {
            for (int i = 0; i < list.size(); i++) {
                least = Math.min(least, list.buffer[i]);
                most = Math.max(most, list.buffer[i]);
            }
            count += list.size();
        }
        return new Domain(filter(
                count > 0 && isDense(most - least, count) ? byBitmap(lists, least, most) : bySorting(lists), test));
    }

    int size() {
        return ids.length;
    }

    long id(int index) {
        return ids[index];
    }

    /** The domain's own array. */
    long[] ids() {
        return ids;
    }

    /** Negative for an id that it lacks. */
    int indexOf(long id) {
        long offset = id - first;
        if (isRange) {
            return offset >= 0 && offset < ids.length ? (int) offset : -1;
        } else if (places != null) {
            return places.getOrDefault(id, -1);
        } else if (offset >>> 6 >= bits.length) {
            return -1;
        }
        long word = bits[(int) (offset >>> 6)];
        return ((word >>> offset) & 1) == 0 ? -1 : ranks[(int) (offset >>> 6)] + Long.bitCount(word & ~(-1L << offset));
    }

    Domain keeping(LongPredicate test) {
        long[] kept = filter(ids.clone(), test);
        return kept.length == ids.length ? this : new Domain(kept);
    }

    private static boolean isDense(long span, long count) {
        return span >>> 6 <= MOST_WORDS_PER_ID * count;
    }

    private static long[] filter(long[] ids, LongPredicate test) {
        int kept = 0;
        for (long id : ids) {
            if (test.test(id)) {
                ids[kept++] = id;
            }
        }
        return kept == ids.length ? ids : Arrays.copyOf(ids, kept);
    }

    private static void mark(long[] ids, int count, long first, long[] bits) {
        for (int i = 0; i < count; i++) {
            bits[(int) ((ids[i] - first) >>> 6)] |= 1L << (ids[i] - first);
        }
    }

    private static long[] byBitmap(List<LongArrayList> lists, long least, long most) {
        long[] bits = new long[(int) ((most - least) >>> 6) + 1];
        lists.forEach(list -> mark(list.buffer, list.size(), least, bits));
        long[] ids = new long[Arrays.stream(bits).mapToInt(Long::bitCount).sum()];
        int count = 0;
        for (int word = 0; word < bits.length; word++) {
            for (long left = bits[word]; left != 0; left &= left - 1) {
                ids[count++] = least + 64L * word + Long.numberOfTrailingZeros(left);
            }
        }
        return ids;
    }

    private static long[] bySorting(List<LongArrayList> lists) {
        LongArrayList all = new LongArrayList();
        lists.forEach(list -> all.add(list.buffer, 0, list.size()));
        long[] ids = all.buffer;
        Arrays.sort(ids, 0, all.size());
        int count = 0;
        for (int i = 0; i < all.size(); i++) {
            if (count == 0 || ids[i] != ids[count - 1]) {
                ids[count++] = ids[i];
            }
        }
        return Arrays.copyOf(ids, count);
    }
}
