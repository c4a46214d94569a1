package org.ontograph.store.statistics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.StoredText;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;

/** The statements that draw samples. They run with the caller's rights. */
final class Sampler {
    private static final int PAGES = 128;
    private static final int LARGEST_VALUE_BYTES = 256;
    private static final int LARGEST_ROW_BYTES = 8192;

    private final Sql sql;
    private final Tables tables;

    Sampler(Sql sql, Tables tables) {
        this.sql = sql;
        this.tables = tables;
    }

    /** What part of a table a sample takes. */
    double fractionOfPages(Entity entity) {
        long pages = sql.one(
                "SELECT pg_relation_size(?::text::regclass) / current_setting('block_size')::int4",
                row -> row.getLong(1),
                tables.of(entity));
        return (double) PAGES / Math.max(PAGES, (double) pages);
    }

    long[] idsOnPages(Entity entity, @Nullable String labelOrType, double fraction) {
        String pages = "SELECT id FROM " + tables.of(entity) + " TABLESAMPLE SYSTEM (100 * ?::float8) REPEATABLE (0)";
        if (labelOrType == null) {
            return sql.longs(pages, fraction);
        }
        String named = entity == Entity.NODE ? " WHERE ?::text = ANY (labels)" : " WHERE type = ?::text";
        return sql.longs(pages + named, fraction, labelOrType);
    }

    /** Spelled so that the hope of an early match cannot make it a scan of the table. */
    long[] idsInIndex(Entity entity, String labelOrType, int most) {
        return entity == Entity.NODE
                ? sql.longs(
                        "WITH labelled AS MATERIALIZED (SELECT id FROM " + tables.node()
                                + " WHERE labels @> ARRAY[?::text]) SELECT id FROM labelled LIMIT " + most,
                        labelOrType)
                : sql.longs(
                        "SELECT id FROM " + tables.relationship()
                                + " WHERE type COLLATE \"POSIX\" BETWEEN ?::text AND ?::text"
                                + " ORDER BY type COLLATE \"POSIX\" LIMIT " + most,
                        labelOrType,
                        labelOrType);
    }

    /** Each label as often as the nodes have it. */
    List<String> labels(long[] nodes) {
        PackedRows packed = sql.packed(
                "SELECT " + PackedRows.text("label") + " FROM " + rows(Entity.NODE)
                        + ", unnest(e.labels) label WHERE label IS NOT NULL",
                nodes);
        List<String> labels = new ArrayList<>();
        while (packed.hasNext()) {
            labels.add(packed.readText());
        }
        return labels;
    }

    /** A long value is cut short, and a large row left out. */
    List<Value> values(Entity entity, long[] ids, String key) {
        String brief = "coalesce(CASE WHEN pg_column_size(value) > " + LARGEST_VALUE_BYTES
                + " THEN to_jsonb(left(value #>> '{}', " + LARGEST_VALUE_BYTES + ")) ELSE value END, 'null')";
        PackedRows packed = sql.packed(
                "SELECT " + PackedRows.text(brief) + " FROM (SELECT e.properties -> ?::text AS value FROM "
                        + rows(entity) + " WHERE pg_column_size(e.properties) <= " + LARGEST_ROW_BYTES
                        + " OFFSET 0) sampled",
                StoredText.escape(key),
                ids);
        List<Value> values = new ArrayList<>();
        while (packed.hasNext()) {
            values.add(ValueDecoder.decode(packed.readUtf8()));
        }
        return values;
    }

    long[] degrees(long[] nodes, List<String> types, Direction direction, int most) {
        return sql.longs(
                "SELECT (SELECT count(*) FROM " + steps(types, direction, most) + ") FROM unnest(?::int8[]) n (id)",
                nodes);
    }

    long[] neighbours(long[] nodes, List<String> types, Direction direction, int most) {
        return sql.longs("SELECT far FROM unnest(?::int8[]) n (id), LATERAL " + steps(types, direction, most), nodes);
    }

    long[] farEnds(long[] relationships, Direction direction) {
        String far =
                switch (direction) {
                    case OUTGOING -> "e.target";
                    case INCOMING -> "e.source";
                    case BOTH -> "unnest(ARRAY[e.source, e.target])";
                };
        return sql.longs("SELECT " + far + " FROM " + rows(Entity.RELATIONSHIP), relationships);
    }

    /** OFFSET 0 keeps the limit from making a scan of the table look cheap. */
    private String steps(List<String> types, Direction direction, int most) {
        return "(SELECT far FROM (" + Predicates.steps(tables.relationship(), "n.id", direction, types)
                + " OFFSET 0) steps LIMIT " + most + ") steps";
    }

    private String rows(Entity entity) {
        return "unnest(?::int8[]) n (id), LATERAL (SELECT * FROM " + tables.of(entity) + " WHERE id = n.id OFFSET 0) e";
    }
}
