package org.ontograph.store.packed;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.PropertyComparison;
import org.ontograph.cypher.graph.PropertyPresence;
import org.ontograph.store.packed.part.CellOperand;
import org.ontograph.store.packed.part.ColumnPart;
import org.ontograph.store.packed.part.IdentityPart;

/** Narrows a selection of ids by what the parts hold. A row that has changed, or has no part, stays selected and undecided. */
final class ColumnFilters {
    private ColumnFilters() {}

    static boolean retainLabelled(PackedTable nodes, String label, long[] ids, IntArrayList selection) {
        SelectionCursor<IdentityPart> rows = new SelectionCursor<>(nodes.identities(), ids, selection);
        List<String> tested = null;
        boolean passes = false;
        while (rows.hasRow()) {
            IdentityPart part = rows.part();
            List<String> labels = part == null ? null : part.names(rows.offset());
            if (labels == null) {
                rows.leaveUndecided();
                continue;
            }
            if (!isSame(labels, tested)) {
                tested = labels;
                passes = labels.contains(label);
            }
            rows.decide(passes);
        }
        return rows.finish();
    }

    static boolean retainComparing(
            PackedTable table, PropertyComparison comparison, CellOperand operand, long[] ids, IntArrayList selection) {
        SelectionCursor<ColumnPart> rows = new SelectionCursor<>(table.column(comparison.key()), ids, selection);
        while (rows.hasRow()) {
            ColumnPart column = rows.part();
            int order = column == null ? CellOperand.UNDECIDED : column.compare(rows.offset(), operand);
            if (order == CellOperand.UNDECIDED) {
                rows.leaveUndecided();
            } else {
                rows.decide(comparison.accepts(order));
            }
        }
        return rows.finish();
    }

    static boolean retainHaving(PackedTable table, PropertyPresence presence, long[] ids, IntArrayList selection) {
        SelectionCursor<ColumnPart> rows = new SelectionCursor<>(table.column(presence.key()), ids, selection);
        while (rows.hasRow()) {
            ColumnPart column = rows.part();
            if (column != null && column.isAbsent(rows.offset())) {
                rows.decide(!presence.isPresent());
            } else if (column != null && column.isKnownPresent(rows.offset())) {
                rows.decide(presence.isPresent());
            } else {
                rows.leaveUndecided();
            }
        }
        return rows.finish();
    }

    /** The rows of a part that have the same labels share one list. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(List<String> labels, @Nullable List<String> others) {
        return labels == others;
    }
}
