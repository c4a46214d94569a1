package org.ontograph.store.packed;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.PropertyComparison;
import org.ontograph.cypher.graph.PropertyPresence;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.CellOperand;
import org.ontograph.store.packed.part.ColumnPart;
import org.ontograph.store.packed.part.IdentityPart;

/** Narrows a selection of ids by what the parts hold. A row that has changed, or has no part, stays selected and undecided. */
final class ColumnFilters {
    private enum Verdict {
        PASSES,
        FAILS,
        UNDECIDED
    }

    @FunctionalInterface
    private interface CellTest {
        Verdict verdict(ColumnPart column, int offset);
    }

    private ColumnFilters() {}

    static boolean retainLabelled(PackedTable nodes, String label, long[] ids, IntArrayList selection) {
        boolean decided = true;
        int kept = 0;
        Patched<IdentityPart, RowChange> part = null;
        List<String> tested = null;
        boolean passes = false;
        for (int i = 0; i < selection.size(); i++) {
            long id = ids[selection.buffer[i]];
            part = part != null && part.covers(id) ? part : nodes.identities(id, Need.OPTIONAL);
            List<String> labels =
                    part.content == null || part.change(id) != null ? null : part.content.names(Segments.offset(id));
            if (labels != null && !isSame(labels, tested)) {
                tested = labels;
                passes = labels.contains(label);
            }
            decided &= labels != null;
            selection.buffer[kept] = selection.buffer[i];
            kept += labels == null || passes ? 1 : 0;
        }
        selection.elementsCount = kept;
        return decided;
    }

    static boolean retainComparing(
            PackedTable table, PropertyComparison comparison, CellOperand operand, long[] ids, IntArrayList selection) {
        return retain(table.column(comparison.key()), ids, selection, (column, offset) -> {
            int order = column.compare(offset, operand);
            return order == CellOperand.UNDECIDED
                    ? Verdict.UNDECIDED
                    : comparison.accepts(order) ? Verdict.PASSES : Verdict.FAILS;
        });
    }

    static boolean retainHaving(PackedTable table, PropertyPresence presence, long[] ids, IntArrayList selection) {
        Verdict ifAbsent = presence.isPresent() ? Verdict.FAILS : Verdict.PASSES;
        Verdict ifPresent = presence.isPresent() ? Verdict.PASSES : Verdict.FAILS;
        return retain(
                table.column(presence.key()),
                ids,
                selection,
                (column, offset) -> column.isAbsent(offset)
                        ? ifAbsent
                        : column.isKnownPresent(offset) ? ifPresent : Verdict.UNDECIDED);
    }

    private static boolean retain(
            PartCursor<ColumnPart, RowChange> column, long[] ids, IntArrayList selection, CellTest test) {
        boolean decided = true;
        int kept = 0;
        Patched<ColumnPart, RowChange> part = null;
        for (int i = 0; i < selection.size(); i++) {
            long id = ids[selection.buffer[i]];
            part = part != null && part.covers(id) ? part : column.at(id, Need.OPTIONAL);
            Verdict verdict = part.content == null || part.change(id) != null
                    ? Verdict.UNDECIDED
                    : test.verdict(part.content, Segments.offset(id));
            decided &= verdict != Verdict.UNDECIDED;
            selection.buffer[kept] = selection.buffer[i];
            kept += verdict == Verdict.FAILS ? 0 : 1;
        }
        selection.elementsCount = kept;
        return decided;
    }

    /** The rows of a part that have the same labels share one list. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(List<String> labels, @Nullable List<String> others) {
        return labels == others;
    }
}
