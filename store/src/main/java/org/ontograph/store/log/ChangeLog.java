package org.ontograph.store.log;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/** The SQL that reads a graph's change log. */
public final class ChangeLog {
    private static final int MOST_BYTES = 16 << 20;

    /** For each of node and relationship, one before a write and four after; for float_list, one and three. */
    private static final int TRIGGERS = 14;

    private static final String OWN_XID = "pg_current_xact_id_if_assigned()";

    private static final String ENTRY_SIZE = "ontograph.entry_size(links, ids)";

    private enum Tag {
        HEADER,
        ENTRY,
        OVERFLOW,
        SURVIVOR;

        String field() {
            return PackedRows.int4(String.valueOf(ordinal()));
        }
    }

    private static final List<Tag> TAGS = List.of(Tag.values());

    private final Tables tables;
    private final String batch;
    private final String batchWithSurvivors;

    /** Its OID, once known. */
    private long database;

    public ChangeLog(Tables tables) {
        this.tables = tables;
        batch = header() + " UNION ALL " + entries() + " FROM (" + fresh() + ") fresh";
        batchWithSurvivors = header() + " UNION ALL (WITH fresh AS (" + fresh() + ") " + entries()
                + " FROM fresh UNION ALL " + survivors() + ")";
    }

    public Snapshot snapshot(Sql sql) {
        return new Snapshot(sql.one("SELECT " + Snapshot.SQL, row -> row.getString(1)));
    }

    /** Null if the log does not tell of every write. */
    public @Nullable Lineage lineage(Sql sql) {
        database =
                sql.one("SELECT oid::int8 FROM pg_database WHERE datname = current_database()", row -> row.getLong(1));
        return decode(sql.packed(header())).lineage();
    }

    /** A history that knows of no change, and starts now; null if the transaction has written. */
    @Nullable
    ChangeHistory start(Sql sql) {
        PackedRows packed = sql.packed("SELECT "
                + PackedRows.record(
                        PackedRows.text(Snapshot.SQL),
                        "coalesce((SELECT string_agg(xid8send(xid) || int8send(part), '') FROM "
                                + tables.qualify("change")
                                + " WHERE xid >= pg_snapshot_xmin(pg_current_snapshot())), '')"));
        Snapshot snapshot = new Snapshot(packed.readText());
        Visibility certain =
                snapshot.isOnStandby() ? Visibility.below(snapshot.xmax(), new long[0]) : snapshot.visibility();
        // A restored dump has rows of another cluster's transactions, whose ids are given out here later.
        long foreignParts = 0;
        LongArrayList seen = new LongArrayList();
        while (packed.hasNext()) {
            long xid = packed.readLong();
            long part = packed.readLong();
            if (!certain.sees(xid)) {
                foreignParts = Math.max(foreignParts, part);
            } else if (snapshot.isOnStandby()) {
                seen.add(xid);
            }
        }
        return snapshot.ownXid() == 0
                ? ChangeHistory.startingAt(snapshot, seen.sort().toArray(), foreignParts)
                : null;
    }

    /** The entries that a history lacks, and the last one of the own transaction that it has. */
    LogBatch read(ChangeHistory history, Sql sql) {
        long[] bounds = history.visibility().bounds();
        long[] starts = new long[bounds.length / 2];
        long[] ends = new long[starts.length];
        Arrays.setAll(starts, i -> bounds[2 * i]);
        Arrays.setAll(ends, i -> bounds[2 * i + 1]);
        long foreign = history.origin().foreignParts();
        long own = Math.max(foreign + 1, history.lastOwnPart());
        LogBatch read = decode(sql.packedUncharged(batch, starts, ends, foreign, own));
        for (LogEntry entry : read.entries()) {
            if (entry.operation() == LogEntry.Operation.DELETE && !entry.links().isEmpty()) {
                return decode(sql.packedUncharged(batchWithSurvivors, starts, ends, foreign, own));
            }
        }
        return read;
    }

    /** Whether the statement sees the entries of all these transactions, as a standby's snapshot cannot tell by itself. */
    boolean shows(long[] xids, Sql sql) {
        return sql.one(
                "SELECT bool_and(xid < pg_snapshot_xmin(pg_current_snapshot()) OR EXISTS (SELECT FROM "
                        + tables.qualify("change") + " c WHERE c.xid = asked.xid OFFSET 0))"
                        + " FROM unnest(?::int8[]::text[]::xid8[]) asked (xid)",
                row -> row.getBoolean(1),
                xids);
    }

    /**
     * A subscription fires no statement triggers, and neither does a write to a table that inherits. To a snapshot
     * from before a table was rewritten, it may look empty.
     */
    private String header() {
        String entities = oid(tables.node()) + ", " + oid(tables.relationship());
        String oids = entities + ", " + oid(tables.floatList());
        String logsAll = "count(*) = " + TRIGGERS + " AND bool_and(tgenabled = 'A')"
                + " AND NOT EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid IN (" + entities + "))"
                + " AND NOT EXISTS (SELECT FROM pg_inherits WHERE inhparent IN (" + entities + "))"
                + " AND NOT EXISTS (SELECT FROM pg_class WHERE oid IN (" + entities
                + ") AND relfilenode <> pg_relation_filenode(oid))";
        return "SELECT "
                + PackedRows.record(
                        Tag.HEADER.field(),
                        PackedRows.text(Snapshot.SQL),
                        PackedRows.bool("coalesce(" + logsAll + ", false)"),
                        PackedRows.int8(oid(tables.node()) + "::int8"),
                        PackedRows.int8(
                                "coalesce(bit_xor(hashoidextended(oid, hashoidextended(coalesce(pg_relation_filenode(tgrelid), 0),"
                                        + " hashint8extended(cmin::text::int8, xmin::text::int8)))), 0)"))
                + " FROM pg_trigger WHERE tgrelid IN (" + oids
                + ") AND tgfoid IN ('ontograph.announce_write'::regproc, "
                + SqlText.literal(tables.qualify("follow")) + "::regproc, "
                + SqlText.literal(tables.qualify("follow_lists")) + "::regproc)";
    }

    private static String oid(String table) {
        return SqlText.literal(table) + "::regclass";
    }

    /** Ids count twice towards what one read may bring. */
    private String fresh() {
        String log = "SELECT * FROM " + tables.qualify("change");
        return "SELECT *, sum(" + ENTRY_SIZE + " + coalesce(pg_column_size(ids), 0))"
                + " OVER (ROWS UNBOUNDED PRECEDING) <= " + MOST_BYTES + " AS fits"
                + " FROM (SELECT entry.* FROM unnest(?::int8[], ?::int8[]) unseen (low, high), LATERAL (" + log
                + " WHERE xid >= low::text::xid8 AND xid < high::text::xid8 AND part > ?::int8"
                + " AND xid IS DISTINCT FROM " + OWN_XID + " OFFSET 0) entry"
                + " UNION ALL " + log + " WHERE xid = " + OWN_XID + " AND part >= ?::int8) entries"
                + " LIMIT " + MOST_BYTES + " / ontograph.entry_size(NULL, NULL) + 1";
    }

    private static String entries() {
        return "SELECT CASE WHEN fits THEN "
                + PackedRows.record(
                        Tag.ENTRY.field(),
                        "xid8send(xid)",
                        PackedRows.int8("part"),
                        PackedRows.bool("entity = 'node'"),
                        PackedRows.text("operation"),
                        IdRanges.field("ids"),
                        PackedRows.text(
                                "array_to_json(coalesce(names, CASE operation WHEN 'DELETE' THEN '{}' ELSE ARRAY[''] END))"),
                        PackedRows.bytes("coalesce(links, '')"),
                        IdRanges.field("sources"),
                        IdRanges.field("targets"),
                        PackedRows.int4(ENTRY_SIZE),
                        PackedRows.int4("upper(ontograph.block_of(0))"))
                + " ELSE " + Tag.OVERFLOW.field() + " END";
    }

    /** The log does not tell in which order transactions committed, so the table says what became of a deleted id. */
    private String survivors() {
        return "SELECT "
                + PackedRows.record(
                        Tag.SURVIVOR.field(),
                        PackedRows.int8("e.id"),
                        PackedRows.int8("e.source"),
                        PackedRows.text("e.type"),
                        PackedRows.int8("e.target"))
                + " FROM fresh, unnest(ids) deleted, LATERAL (SELECT * FROM " + tables.relationship()
                + " WHERE id BETWEEN lower(deleted) AND coalesce(upper(deleted) - 1, " + Long.MAX_VALUE
                + ") OFFSET 0) e"
                + " WHERE fits AND operation = 'DELETE' AND links IS NOT NULL";
    }

    private LogBatch decode(PackedRows packed) {
        Snapshot snapshot = null;
        Lineage lineage = null;
        boolean complete = true;
        List<LogEntry> entries = new ArrayList<>();
        List<Link> survivors = new ArrayList<>();
        while (packed.hasNext()) {
            switch (TAGS.get(packed.readInt())) {
                case HEADER -> {
                    snapshot = new Snapshot(packed.readText());
                    boolean logsAll = packed.readBoolean();
                    Lineage read = new Lineage(snapshot.serverRun(), database, packed.readLong(), packed.readLong());
                    lineage = logsAll ? read : null;
                }
                case ENTRY -> entries.add(entry(packed));
                case OVERFLOW -> complete = false;
                case SURVIVOR ->
                    survivors.add(new Link(packed.readLong(), packed.readLong(), packed.readText(), packed.readLong()));
            }
        }
        return new LogBatch(requireNonNull(snapshot), lineage, complete, entries, survivors);
    }

    private static LogEntry entry(PackedRows packed) {
        long xid = packed.readLong();
        long part = packed.readLong();
        Entity entity = packed.readBoolean() ? Entity.NODE : Entity.RELATIONSHIP;
        LogEntry.Operation operation = LogEntry.Operation.valueOf(packed.readText());
        IdRanges ids = IdRanges.read(packed);
        List<String> names = ValueDecoder.strings(packed.readUtf8());
        List<Link> links = new ArrayList<>();
        for (ByteBuffer bytes = ByteBuffer.wrap(packed.readBytes()); bytes.hasRemaining(); ) {
            links.add(new Link(bytes.getLong(), bytes.getLong(), names.get(bytes.getInt() - 1), bytes.getLong()));
        }
        return new LogEntry(
                xid,
                part,
                entity,
                operation,
                ids,
                names,
                links,
                IdRanges.read(packed),
                IdRanges.read(packed),
                packed.readInt(),
                packed.readInt());
    }
}
