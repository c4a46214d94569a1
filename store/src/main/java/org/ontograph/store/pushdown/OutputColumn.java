package org.ontograph.store.pushdown;

import java.util.List;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.entity.EntityRow;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.read.RowDecoder;
import org.ontograph.store.sql.PackedRows;

/**
 * How one variable of a fragment is packed and read back.
 *
 * @param inspected whether an entity's data is likely to be wanted, so that the first rows bring it along
 */
record OutputColumn(String variable, Representation representation, boolean inspected) {
    /** A larger value is better fetched by the handles, a bounded amount at a time. */
    private static final int LARGEST_VALUE_BYTES = 8192;

    String fields(List<String> columns, Tables tables) {
        String first = columns.get(0);
        return switch (representation) {
            case NODE -> PackedRows.record(PackedRows.int8(first), data(Entity.NODE, first, tables));
            case RELATIONSHIP ->
                PackedRows.record(
                        PackedRows.int8(first),
                        PackedRows.int8(columns.get(1)),
                        PackedRows.text(columns.get(2)),
                        PackedRows.int8(columns.get(3)),
                        data(Entity.RELATIONSHIP, first, tables));
            case INTEGER -> PackedRows.int8(first);
            case BOOLEAN -> PackedRows.text("coalesce(" + first + "::text, 'null')");
            case STORED ->
                PackedRows.text("CASE WHEN pg_column_size(" + first + ") > " + LARGEST_VALUE_BYTES
                        + " THEN '{}' ELSE coalesce(" + first + ", 'null') END");
        };
    }

    /** @throws Untranslatable for a value that was left in the database, such as a long list of floats */
    Value read(PackedRows packed, Handles handles) {
        Value value =
                switch (representation) {
                    case NODE -> RowDecoder.readNode(packed, handles);
                    case RELATIONSHIP -> RowDecoder.readRelationship(packed, handles);
                    case INTEGER -> new IntegerValue(packed.readLong());
                    case BOOLEAN, STORED -> ValueDecoder.decode(packed.readUtf8());
                };
        if (value instanceof MapValue) {
            throw new Untranslatable();
        }
        return value;
    }

    private String data(Entity entity, String id, Tables tables) {
        return inspected
                ? RowDecoder.eagerly("(SELECT " + EntityRow.fields(entity, "e") + " FROM " + tables.of(entity)
                        + " e WHERE e.id = " + id + ")")
                : PackedRows.bool("false");
    }
}
