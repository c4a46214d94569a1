package org.ontograph.algorithms.catalog;

import java.nio.file.Path;
import java.util.UUID;
import org.ontograph.store.GraphSession;
import org.ontograph.store.packed.file.Folders;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/**
 * A role on a graph, which has a folder of projections to itself.
 *
 * @param schema the OID of the graph's schema
 */
record Owner(long database, long schema, long role, String roleName) {
    private static final String PREFIX = "projections";

    static Owner current(GraphSession session) {
        return session.sql()
                .one(
                        "SELECT d.oid::int8, ?::text::regnamespace::oid::int8, r.oid::int8, r.rolname::text"
                                + " FROM pg_catalog.pg_database d, pg_catalog.pg_roles r"
                                + " WHERE d.datname = pg_catalog.current_database() AND r.rolname = current_user",
                        row -> new Owner(row.getLong(1), row.getLong(2), row.getLong(3), row.getString(4)),
                        SqlText.identifier(session.catalog().tables().schema()));
    }

    /** The graph's UUID tells it from one that had the same OIDs, on another server or before a restore. */
    String folderName(UUID graph) {
        return PREFIX + "_" + database + "_" + schema + "_" + role + "_" + graph;
    }

    /** Removes the folders whose database, graph or role is gone. */
    void sweep(Path scratch, Sql sql) {
        for (String name : CatalogFiles.names(scratch)) {
            String[] fields = name.split("_", -1);
            if (fields[0].equals(PREFIX) && isGone(fields, sql)) {
                Folders.delete(scratch.resolve(name));
            }
        }
    }

    /** Unlike the catalog's tables, these functions also know what is newer than the snapshot. */
    private boolean isGone(String[] fields, Sql sql) {
        return sql.one(
                "SELECT pg_catalog.has_database_privilege(?::text::oid, 'CONNECT') IS NULL"
                        + " OR (?::boolean AND pg_catalog.has_schema_privilege(?::text::oid, 'USAGE') IS NULL)"
                        + " OR pg_catalog.pg_get_userbyid(?::text::oid) LIKE 'unknown (OID=%'",
                row -> row.getBoolean(1), fields[1], Long.parseLong(fields[1]) == database, fields[2], fields[3]);
    }
}
