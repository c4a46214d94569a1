package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.log.Link;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.RowChange.Row;
import org.ontograph.store.log.Segments;
import org.ontograph.store.log.Snapshot;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.DocumentPart;
import org.ontograph.store.packed.part.JsonCells;
import org.ontograph.store.sql.PackedRows;

/** Reads the rows that are newer than their parts: a segment's all at once, and only when one of them is touched. */
final class ChangedRows {
    private final PackedView view;
    private final Entity entity;
    private final IdentityHashMap<RowChange, Row> fetched = new IdentityHashMap<>();

    ChangedRows(PackedView view, Entity entity) {
        this.view = view;
        this.entity = entity;
    }

    Row of(RowChange change, Patched<?, RowChange> part) {
        Row row = known(change);
        if (row == null) {
            fetch(part, change);
            row = requireNonNull(fetched.get(change));
        }
        return row;
    }

    private @Nullable Row known(RowChange change) {
        Row row = change.row();
        return row != null ? row : fetched.get(change);
    }

    private void fetch(Patched<?, RowChange> part, RowChange wanted) {
        long segment = Segments.of(part.span.first());
        long firstId = Segments.firstId(segment);
        List<RowChange> missing = part.changes().stream()
                .filter(change -> change.equals(wanted) || known(change) == null)
                .toList();
        PackedRows packed = view.fetch(
                query(),
                missing.stream().mapToLong(change -> firstId + change.offset()).toArray());
        boolean holdsForOthers = view.isAt(new Snapshot(packed.readText()))
                && part.isPatchedWith(view.history().rows(entity, segment));
        LongObjectHashMap<Row> rows = read(packed);
        for (RowChange change : missing) {
            Row row = rows.getOrDefault(firstId + change.offset(), Row.ABSENT);
            fetched.put(change, row);
            if (holdsForOthers) {
                change.remember(row);
            }
        }
    }

    private String query() {
        String identity = entity == Entity.NODE
                ? PackedRows.text("to_json(labels)")
                : PackedRows.record(PackedRows.int8("source"), PackedRows.text("type"), PackedRows.int8("target"));
        return "SELECT " + PackedRows.text(Snapshot.SQL) + " || coalesce(string_agg("
                + PackedRows.record(PackedRows.int8("id"), identity, PackedRows.text(JsonCells.SMALL_DOCUMENT))
                + ", ''), '') FROM " + view.tables().of(entity) + " WHERE id = ANY (?::int8[])";
    }

    private LongObjectHashMap<Row> read(PackedRows packed) {
        LongObjectHashMap<Row> rows = new LongObjectHashMap<>();
        Map<String, List<String>> names = new HashMap<>();
        while (packed.hasNext()) {
            long id = packed.readLong();
            Link link = entity == Entity.NODE
                    ? null
                    : new Link(id, packed.readLong(), packed.readText(), packed.readLong());
            List<String> labelsOrType =
                    link == null ? names.computeIfAbsent(packed.readText(), ValueDecoder::names) : List.of(link.type());
            rows.put(id, new Row(labelsOrType, link, DocumentPart.decode(packed.readUtf8())));
        }
        return rows;
    }
}
