package org.ontograph.store.packed;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.SegmentHistory;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.Extent;
import org.ontograph.store.packed.part.IdSpan;
import org.ontograph.store.packed.part.IdentityPart;

/** Finds and counts the rows of a packed table that have all of some labels, or one of some types. */
final class TableScans {
    private static final long EXTENT_NANOS_PER_NODE = 100;

    private final PackedView view;
    private final PackedTable table;
    private final ToDoubleFunction<String> nodesWithLabel;

    /** @param nodesWithLabel an estimate */
    TableScans(PackedView view, PackedTable table, ToDoubleFunction<String> nodesWithLabel) {
        this.view = view;
        this.table = table;
        this.nodesWithLabel = nodesWithLabel;
    }

    boolean matches(@Nullable List<String> names, List<String> wanted) {
        return names != null
                && (table.entity() == Entity.NODE
                        ? names.containsAll(wanted)
                        : wanted.isEmpty() || wanted.contains(names.get(0)));
    }

    /** A test of ids, which builds the parts that it lacks. The rows of a part that have the same names share one list. */
    @SuppressWarnings("ReferenceEquality")
    LongPredicate matching(List<String> wanted) {
        return new LongPredicate() {
            private @Nullable List<String> tested;
            private boolean passes;

            @Override
            public boolean test(long id) {
                List<String> names = table.names(id, Need.REQUIRED);
                if (names != tested) {
                    tested = names;
                    passes = matches(names, wanted);
                }
                return passes;
            }
        };
    }

    /** At least the segments that have such rows, ascending; null if that is not known. */
    long @Nullable [] segments(List<String> wanted, Need need) {
        long[] found = null;
        for (String name : wanted.isEmpty() ? List.of("") : wanted) {
            long[] ofName = segments(name, need);
            if (ofName == null) {
                return null;
            }
            if (found == null || table.entity() == Entity.RELATIONSHIP) {
                found = found == null ? ofName : union(found, ofName);
            } else if (ofName.length < found.length) {
                found = ofName;
            }
        }
        return found;
    }

    /** Those of one segment, ascending; null if they are not known. */
    long @Nullable [] ids(long segment, List<String> wanted, Need need) {
        long firstId = Segments.firstId(segment);
        Patched<IdentityPart, RowChange> part = table.identities(firstId, need);
        IdentityPart identities = part.content;
        if (identities == null) {
            return null;
        }
        List<IdentityPart.Names> dictionary = identities.dictionary();
        boolean[] matching = new boolean[dictionary.size() + 1];
        int expected = 0;
        for (int number = 0; number < dictionary.size(); number++) {
            matching[number + 1] = matches(dictionary.get(number).names(), wanted);
            expected += matching[number + 1] ? dictionary.get(number).count() : 0;
        }
        LongArrayList ids = new LongArrayList(expected);
        for (int offset = 0; expected > 0 && offset < identities.length(); offset++) {
            if (matching[identities.number(offset) + 1] && part.change(firstId + offset) == null) {
                ids.add(firstId + offset);
            }
        }
        int unchanged = ids.size();
        for (RowChange change : part.changes()) {
            if (matches(change, part, wanted)) {
                ids.add(firstId + change.offset());
            }
        }
        return (ids.size() > unchanged ? ids.sort() : ids).toArray();
    }

    OptionalLong count(List<String> wanted, Need need) {
        long[] segments = segments(wanted, need);
        if (segments == null) {
            return OptionalLong.empty();
        }
        long count = 0;
        for (long segment : segments) {
            view.guard().poll();
            Patched<IdentityPart, RowChange> part = table.identities(Segments.firstId(segment), need);
            if (part.content == null) {
                return OptionalLong.empty();
            }
            for (IdentityPart.Names names : part.content.dictionary()) {
                count += matches(names.names(), wanted) ? names.count() : 0;
            }
            for (RowChange change : part.changes()) {
                count += matches(change, part, wanted) ? 1 : 0;
                count -= matches(part.content.names(change.offset()), wanted) ? 1 : 0;
            }
        }
        return OptionalLong.of(count);
    }

    private boolean matches(RowChange change, Patched<?, RowChange> part, List<String> wanted) {
        return (table.entity() == Entity.RELATIONSHIP || change.mayHave(wanted))
                && matches(table.changed(change, part).names(), wanted);
    }

    private long @Nullable [] segments(String name, Need need) {
        boolean readsEveryRow = table.entity() == Entity.NODE && !name.isEmpty();
        Part<long[]> extent = view.part(
                new PartKey<>(new Extent(table.entity(), name), IdSpan.WHOLE),
                history -> SegmentHistory.UNCHANGED,
                need,
                () -> readsEveryRow ? (long) (EXTENT_NANOS_PER_NODE * nodesWithLabel.applyAsDouble(name)) : 0);
        return extent == null ? null : union(extent.content(), view.history().reached(table.entity(), name));
    }

    private static long[] union(long[] some, long[] others) {
        return others.length == 0
                ? some
                : LongStream.concat(
                                Arrays.stream(some),
                                Arrays.stream(others).filter(other -> Arrays.binarySearch(some, other) < 0))
                        .sorted()
                        .toArray();
    }
}
