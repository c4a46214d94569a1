package org.ontograph.store.mapped.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.mapped.catalog.MappingLoader.Dependencies;
import org.ontograph.store.sql.Sql;

/**
 * What a connection remembers of one version of a mapped graph. Nothing tells it of the application's migrations and grants, so before
 * each statement it compares a fingerprint of PostgreSQL's catalog rows, unless no transaction has ended since the last.
 * Statistics count only when a table's size has changed severalfold.
 */
public final class KnownMapping {
    private static final String ROW_VERSIONS = "sum(hashtid(ctid)::int8 + xmin::text::int8)";

    private static final String FINGERPRINT =
            """
            SELECT md5(concat_ws(' ', current_user,
                (SELECT string_agg(concat_ws(' ', oid, xmin, ctid, round(ln(greatest(reltuples, 1))), relnamespace::regnamespace,
                        row_security_active(oid), has_schema_privilege(relnamespace, 'USAGE'), CASE WHEN NOT has_table_privilege(oid, 'SELECT') THEN ARRAY(
                            SELECT has_column_privilege(attrelid, attnum, 'SELECT') FROM pg_catalog.pg_attribute
                            WHERE attrelid = c.oid AND attnum > 0 ORDER BY attnum) END), ' ' ORDER BY oid)
                    FROM pg_catalog.pg_class c WHERE oid = ANY (relations)),
                (SELECT @ FROM pg_catalog.pg_attribute WHERE attrelid = ANY (relations) AND attnum > 0),
                (SELECT @ FROM pg_catalog.pg_index WHERE indrelid = ANY (relations)),
                (SELECT @ FROM pg_catalog.pg_constraint WHERE conrelid = ANY (relations)),
                (SELECT @ FROM pg_catalog.pg_description WHERE objoid = ANY (relations)),
                (SELECT @ FROM pg_catalog.pg_enum WHERE enumtypid = ANY (types)),
                (SELECT @ FROM pg_catalog.pg_type WHERE oid = ANY (types)),
                (SELECT @ FROM pg_catalog.pg_class WHERE relname = ANY (names))))
            FROM (SELECT ?::int8[]::oid[], ?::int8[]::oid[], ?::text::name[] OFFSET 0) given (relations, types, names)"""
                    .replace("@", ROW_VERSIONS);

    /** A mapping, the graph's catalog with what the mapping adds to it, and the versions of its tables. */
    public record Current(Mapping mapping, GraphCatalog catalog, TableVersions versions) {}

    private Dependencies watched = new Dependencies(List.of(), List.of(), List.of());
    private String fingerprint = "";
    private @Nullable String moment;
    private @Nullable Current current;

    /** @param now equal for statements of one role that see the same commits; null if the transaction has written */
    public Current current(GraphCatalog own, @Nullable String now, Sql sql) {
        Current known = current;
        if (known != null && now != null && now.equals(moment)) {
            return known;
        }
        current = null;
        TableVersions versions = new TableVersions(own.tables());
        String seen = fingerprint(sql);
        while (known == null || !seen.equals(fingerprint)) {
            MappingLoader.Loaded loaded = MappingLoader.load(sql, own.tables());
            known = new Current(loaded.mapping(), MappingLoader.extend(own, loaded.mapping()), versions);
            Dependencies before = watched;
            watched = loaded.dependencies();
            fingerprint = seen;
            // Only a fingerprint from before the mapping was read can vouch for it.
            if (!watched.equals(before)) {
                seen = fingerprint(sql);
            }
        }
        moment = now;
        current = new Current(known.mapping(), known.catalog(), versions);
        return current;
    }

    private String fingerprint(Sql sql) {
        return sql.one(
                FINGERPRINT,
                row -> row.getString(1),
                watched.relations().stream().mapToLong(Long::longValue).toArray(),
                watched.types().stream().mapToLong(Long::longValue).toArray(),
                watched.vacantNames());
    }
}
