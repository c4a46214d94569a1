package org.ontograph.store.mapped.catalog;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.sql.Sql;

/**
 * What a connection remembers of a mapped graph. Nothing tells it of the application's migrations and grants, so before
 * each statement it compares a fingerprint of PostgreSQL's catalog rows, unless no transaction has ended since the last.
 */
public final class KnownMapping {
    private static final String ROW_VERSIONS = "sum(hashtid(ctid)::int8 + xmin::text::int8)";

    private static final String PROBE =
            """
            SELECT moment, CASE WHEN moment IS DISTINCT FROM ? OR moment IS NULL THEN md5(concat_ws(' ', current_user,
                (SELECT string_agg(concat_ws(' ', oid, xmin, ctid, reltuples, relnamespace::regnamespace, row_security_active(oid),
                        has_schema_privilege(relnamespace, 'USAGE'), CASE WHEN NOT has_table_privilege(oid, 'SELECT') THEN ARRAY(
                            SELECT has_column_privilege(attrelid, attnum, 'SELECT') FROM pg_catalog.pg_attribute
                            WHERE attrelid = c.oid AND attnum > 0 ORDER BY attnum) END), ' ' ORDER BY oid)
                    FROM pg_catalog.pg_class c WHERE oid = ANY (relations)),
                (SELECT @ FROM pg_catalog.pg_attribute WHERE attrelid = ANY (relations) AND attnum > 0),
                (SELECT @ FROM pg_catalog.pg_index WHERE indrelid = ANY (relations)),
                (SELECT @ FROM pg_catalog.pg_constraint WHERE conrelid = ANY (relations)),
                (SELECT @ FROM pg_catalog.pg_description WHERE objoid = ANY (relations)),
                (SELECT @ FROM pg_catalog.pg_enum WHERE enumtypid = ANY (enums)),
                (SELECT @ FROM pg_catalog.pg_type WHERE oid = ANY (enums)),
                (SELECT @ FROM pg_catalog.pg_class WHERE relname = ANY (names)))) END
            FROM (SELECT CASE WHEN pg_current_xact_id_if_assigned() IS NULL THEN concat(current_user, ' ', pg_current_snapshot()) END,
                ?::int8[]::oid[], ?::int8[]::oid[], ARRAY(SELECT (parse_ident(name))[2]::name FROM unnest(?::text::text[]) name)
                OFFSET 0) given (moment, relations, enums, names)"""
                    .replace("@", ROW_VERSIONS);

    /** @param missing the tables that do not exist, and may come back */
    private record Watched(List<Long> relations, Set<Long> enums, List<String> missing) {}

    /** @param fingerprint null if the moment is the last probe's */
    private record Probe(@Nullable String moment, @Nullable String fingerprint) {}

    /** A mapping, and the graph's catalog with what the mapping adds to it. */
    public record Current(Mapping mapping, GraphCatalog catalog) {}

    private Watched watched = new Watched(List.of(), Set.of(), List.of());
    private Probe last = new Probe(null, null);
    private @Nullable Current current;

    public Current current(GraphCatalog own, Sql sql) {
        Current known = current != null && current.catalog().version() == own.version() ? current : null;
        Probe probe = probe(known == null ? null : last.moment(), sql);
        if (known != null && probe.fingerprint() == null) {
            return known;
        }
        while (known == null || !Objects.equals(probe.fingerprint(), last.fingerprint())) {
            current = null;
            Set<Long> enums = new TreeSet<>();
            Mapping mapping = MappingLoader.load(sql, own.tables(), enums::add);
            known = new Current(mapping, MappingLoader.extend(own, mapping));
            Watched before = watched;
            watched = watched(mapping, enums);
            last = probe;
            // Only a fingerprint from before the mapping was read can vouch for it.
            if (!watched.equals(before)) {
                probe = probe(null, sql);
            }
        }
        last = probe;
        current = known;
        return known;
    }

    private Probe probe(@Nullable String lastMoment, Sql sql) {
        return sql.one(
                PROBE,
                row -> new Probe(row.getString(1), row.getString(2)),
                lastMoment,
                watched.relations().stream().mapToLong(Long::longValue).toArray(),
                watched.enums().stream().mapToLong(Long::longValue).toArray(),
                watched.missing());
    }

    private static Watched watched(Mapping mapping, Set<Long> enums) {
        return new Watched(
                mapping.all().stream().map(ElementTable::relationId).distinct().toList(),
                enums,
                mapping.all().stream()
                        .filter(table -> table.relationId() == 0)
                        .map(ElementTable::relation)
                        .toList());
    }
}
