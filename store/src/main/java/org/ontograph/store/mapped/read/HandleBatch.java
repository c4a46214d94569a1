package org.ontograph.store.mapped.read;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.store.mapped.catalog.Column;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.NumberedInput;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.TypedSql;

/** Handles of one table that were found together, and so load their rows together. */
final class HandleBatch {
    private static final int MOST_HANDLES = 1024;
    private static final int LARGE_BYTES_AT_ONCE = 2 << 20;

    private final ReadScope scope;
    private final ElementTable table;
    private final List<MappedEntity> members = new ArrayList<>();

    HandleBatch(ReadScope scope, ElementTable table) {
        this.scope = scope;
        this.table = table;
    }

    ReadScope scope() {
        return scope;
    }

    ElementTable table() {
        return table;
    }

    boolean isFull() {
        return members.size() == MOST_HANDLES;
    }

    MappedEntity add(ElementKey key) {
        MappedEntity entity =
                table.entity() == Entity.NODE ? new MappedNode(this, key) : new MappedRelationship(this, key);
        members.add(entity);
        return entity;
    }

    void load() {
        Handles ends = new Handles(scope);
        List<MappedEntity> wanted =
                members.stream().filter(member -> member.loaded() == null).toList();
        KeyLookup.inHalves(wanted, some -> {
            KeyLookup lookup =
                    new KeyLookup(table, some.stream().map(MappedEntity::key).toList());
            RecordReader records = lookup.run(Handles.dataFields(lookup.joins(), lookup.joinRow()), scope.sql());
            while (records.next()) {
                ends.readData(records, some.get(NumberedInput.place(records)));
            }
        });
        wanted.stream()
                .filter(member -> member.loaded() == null)
                .forEach(member -> member.setLoaded(LoadedRow.empty(table)));
    }

    /** Loads one large value, and the same property of the next few handles. */
    void loadLarge(MappedEntity first, int place) {
        List<MappedEntity> wanted = new ArrayList<>();
        long bytes = 0;
        for (int i = 0; i < members.size() && bytes < LARGE_BYTES_AT_ONCE; i++) {
            MappedEntity member = members.get(i);
            LoadedRow row = member.loaded();
            if (row != null && row.isLeftOut(place) && (!wanted.isEmpty() || isSame(member, first))) {
                wanted.add(member);
                bytes += row.leftOutBytes(place);
            }
        }
        Column property = table.properties().get(place);
        KeyLookup.inHalves(wanted, some -> {
            KeyLookup lookup =
                    new KeyLookup(table, some.stream().map(MappedEntity::key).toList());
            String column = lookup.joins().column(lookup.joinRow(), property.name());
            RecordReader records = lookup.run(List.of(TypedSql.field(property.propertyType(), column)), scope.sql());
            some.forEach(member -> member.row().complete(place, NullValue.NULL));
            while (records.next()) {
                some.get(NumberedInput.place(records)).row().complete(place, records.value(property.propertyType()));
            }
        });
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(MappedEntity one, MappedEntity other) {
        return one == other;
    }
}
