package org.ontograph.store.cache;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/** The SQL that tells how a graph differs from an image of it. */
public final class ChangeFeed {
    private static final int ROWS_PER_LOAD = 16_384;
    private static final int MOST_CHANGED_ROWS = 32_768;

    /** A row of at most this size has all its properties in memory; of a larger one, only values of half this size. */
    private static final int SMALL_ROW_BYTES = 768;

    private enum Tag {
        SIGHTING,
        LOST,
        CHANGED_NODE,
        CHANGED_RELATIONSHIP,
        LOADED_NODE,
        LOADED_RELATIONSHIP;

        String sql() {
            return PackedRows.int4(String.valueOf(ordinal()));
        }
    }

    private static final List<Tag> TAGS = List.of(Tag.values());

    private final Tables tables;
    private final String log;
    private final String catchUp;
    private final String loadNodes;
    private final String loadRelationships;

    public ChangeFeed(Tables tables) {
        this.tables = tables;
        // A restored dump has rows of another cluster's transactions, whose ids may be given out here later.
        log = tables.qualify("change") + " WHERE xid >= ?::int8::text::xid8"
                + " AND xid < pg_snapshot_xmax(pg_current_snapshot())"
                + " AND pg_visible_in_snapshot(xid, pg_current_snapshot())";
        catchUp = catchUp();
        loadNodes = catchUp + load(Entity.NODE, Tag.LOADED_NODE);
        loadRelationships = catchUp + load(Entity.RELATIONSHIP, Tag.LOADED_RELATIONSHIP);
    }

    /** An expression for the bytes of a sighting. Its one parameter is {@link #since}. */
    public String sighting() {
        return sighting(log);
    }

    public static long since(Image image) {
        return image.mark().xmin();
    }

    /** What changed since an image, and the next rows to load if it lacks some. */
    Delta read(Image image, Sql sql) {
        Delta.Progress progress = image.progress();
        long since = since(image);
        long[] known = image.mark().xids().stream().mapToLong(Long::longValue).toArray();
        boolean empty = progress.equals(Delta.Progress.NONE);
        if (progress.isComplete()) {
            return decode(sql.packed(catchUp, since, known, empty, since), image);
        }
        return progress.lastNode() == Delta.Progress.ALL
                ? decode(sql.packed(loadRelationships, since, known, empty, since, progress.lastRelationship()), image)
                : decode(sql.packed(loadNodes, since, known, empty, since, progress.lastNode()), image);
    }

    /**
     * Memory must not serve a transaction that has written, a role that may not read every row, or tables that a
     * subscription fills, since that fires no statement triggers.
     */
    private String sighting(String entries) {
        String usable = "NOT EXISTS (SELECT FROM " + tables.qualify("change")
                + " WHERE xid = pg_current_xact_id_if_assigned())"
                + " AND NOT EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid IN (" + oid(Entity.NODE) + ", "
                + oid(Entity.RELATIONSHIP) + "))";
        for (Entity entity : Entity.values()) {
            usable += " AND has_table_privilege(" + oid(entity) + ", 'SELECT') AND NOT row_security_active("
                    + oid(entity) + ")";
        }
        return PackedRows.record(
                PackedRows.bool(usable),
                PackedRows.int8("pg_snapshot_xmin(pg_current_snapshot())::text::int8"),
                "(SELECT coalesce(string_agg(" + PackedRows.int8("xid::text::int8") + ", ''), '') FROM " + entries
                        + ")");
    }

    private String oid(Entity entity) {
        return SqlText.literal(tables.of(entity)) + "::regclass";
    }

    private String catchUp() {
        return "WITH log AS (SELECT * FROM " + log + "),"
                + " fresh AS (SELECT * FROM log WHERE xid::text::int8 <> ALL (?::int8[]) AND NOT ?),"
                + " lost AS (SELECT FROM fresh HAVING sum(cardinality(ids)) > " + MOST_CHANGED_ROWS
                + " OR bool_or(ids IS NULL OR (operation = 'PRUNE' AND ids[1] > ?)))"
                + " SELECT " + PackedRows.record(Tag.SIGHTING.sql(), PackedRows.int4("length(seen)"), "seen")
                + " FROM (SELECT " + sighting("log") + " OFFSET 0) sighting (seen)"
                + " UNION ALL SELECT " + Tag.LOST.sql() + " FROM lost"
                + changed(Entity.NODE, Tag.CHANGED_NODE)
                + changed(Entity.RELATIONSHIP, Tag.CHANGED_RELATIONSHIP);
    }

    private String changed(Entity entity, Tag tag) {
        return " UNION ALL SELECT "
                + PackedRows.record(
                        tag.sql(),
                        PackedRows.int8("touched.id"),
                        "coalesce((SELECT " + PackedRows.record(PackedRows.bool("true"), fields(entity)) + " FROM "
                                + tables.of(entity) + " e WHERE e.id = touched.id), " + PackedRows.bool("false") + ")")
                + " FROM (SELECT DISTINCT unnest(ids) FROM fresh WHERE entity = "
                + SqlText.literal(Tables.nameOf(entity))
                + " AND NOT EXISTS (SELECT FROM lost)) touched (id)";
    }

    private String load(Entity entity, Tag tag) {
        return " UNION ALL SELECT " + PackedRows.record(tag.sql(), PackedRows.int8("e.id"), fields(entity))
                + " FROM (SELECT * FROM " + tables.of(entity) + " WHERE id > ? ORDER BY id LIMIT " + ROWS_PER_LOAD
                + ") e";
    }

    /** An empty object stands for a value that stays in the database. */
    private static String fields(Entity entity) {
        String properties = "CASE WHEN pg_column_size(e.properties) <= " + SMALL_ROW_BYTES
                + " AND pg_column_compression(e.properties) IS NULL THEN e.properties"
                + " ELSE (SELECT coalesce(jsonb_object_agg(key, CASE WHEN pg_column_size(value) <= "
                + SMALL_ROW_BYTES / 2
                + " THEN value ELSE '{}' END), '{}') FROM jsonb_each(e.properties)) END";
        return entity == Entity.NODE
                ? PackedRows.record(PackedRows.text("array_to_json(e.labels)"), PackedRows.text(properties))
                : PackedRows.record(
                        PackedRows.text("e.type"),
                        PackedRows.int8("e.source"),
                        PackedRows.int8("e.target"),
                        PackedRows.text(properties));
    }

    private static Delta decode(PackedRows packed, Image image) {
        List<Row> nodes = new ArrayList<>();
        List<Row> relationships = new ArrayList<>();
        Sighting sighting = null;
        boolean lost = false;
        int loaded = 0;
        long last = 0;
        while (packed.hasNext()) {
            Tag tag = TAGS.get(packed.readInt());
            if (tag == Tag.SIGHTING) {
                sighting = Sighting.read(packed.readBytes(packed.readInt()));
            } else if (tag == Tag.LOST) {
                lost = true;
            } else {
                int id = id(packed.readLong());
                boolean isNode = tag == Tag.CHANGED_NODE || tag == Tag.LOADED_NODE;
                boolean isLoaded = tag == Tag.LOADED_NODE || tag == Tag.LOADED_RELATIONSHIP;
                Row row = isLoaded || packed.readBoolean() ? row(id, isNode, packed, image) : Row.deleted(id);
                (isNode ? nodes : relationships).add(row);
                if (isLoaded) {
                    loaded++;
                    last = Math.max(last, id);
                }
            }
        }
        long reached = loaded < ROWS_PER_LOAD ? Delta.Progress.ALL : last;
        Delta.Progress progress = image.progress().lastNode() == Delta.Progress.ALL
                ? new Delta.Progress(Delta.Progress.ALL, reached)
                : new Delta.Progress(reached, image.progress().lastRelationship());
        return new Delta(requireNonNull(sighting), lost, nodes, relationships, progress);
    }

    private static Row row(int id, boolean isNode, PackedRows packed, Image image) {
        if (isNode) {
            char labels = image.nodes().names().number(packed.readText(), ValueDecoder::names);
            return new Row(id, labels, 0, 0, properties(packed));
        }
        char type = image.relationships().names().number(packed.readText(), List::of);
        return new Row(id, type, id(packed.readLong()), id(packed.readLong()), properties(packed));
    }

    private static Map<String, Value> properties(PackedRows packed) {
        byte[] json = packed.readUtf8();
        return json.length <= "{}".length() ? Map.of() : ValueDecoder.properties(json);
    }

    private static int id(long id) {
        if (id < 0 || id >= Table.ID_LIMIT) {
            throw new Unfit("an id is out of range");
        }
        return (int) id;
    }
}
