package org.ontograph.algorithms.catalog;

import org.ontograph.store.GraphSession;
import org.ontograph.store.sql.SqlText;

/**
 * A role on a graph, which has a folder of projections to itself.
 *
 * @param schema the OID of the graph's schema
 */
record Owner(long database, long schema, long role, String roleName) {
    static Owner current(GraphSession session) {
        return session.sql()
                .one(
                        "SELECT d.oid::int8, ?::text::regnamespace::oid::int8, r.oid::int8, r.rolname::text"
                                + " FROM pg_catalog.pg_database d, pg_catalog.pg_roles r"
                                + " WHERE d.datname = pg_catalog.current_database() AND r.rolname = current_user",
                        row -> new Owner(row.getLong(1), row.getLong(2), row.getLong(3), row.getString(4)),
                        SqlText.identifier(session.catalog().tables().schema()));
    }
}
