package org.ontograph.bolt.backend;

import org.jspecify.annotations.Nullable;

/** How many backends the listener may hold for all roles together. Its pool guards it. */
final class ConnectionBudget {
    /** How many more connections the server would take for this database. Any role may count the others'. */
    static final String FREE_SLOTS =
            """
            (SELECT least(
                current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
                    - coalesce(current_setting('reserved_connections', true)::int, 0) - count(*),
                (SELECT nullif(datconnlimit, -1) FROM pg_catalog.pg_database WHERE datname = current_database())
                    - count(*) FILTER (WHERE a.datname = current_database()))
             FROM pg_catalog.pg_stat_activity a WHERE a.datid IS NOT NULL AND a.usesysid IS NOT NULL)""";

    /** Enough for 32 writers and the reserve. */
    private static final int DEFAULT_LIMIT = 34;

    /** A smaller budget keeps nothing in reserve. */
    private static final int LEAST_WITH_RESERVE = 4;

    private final @Nullable Integer configured;

    /** Half of the connections that the server's other clients leave. */
    private int share = Integer.MAX_VALUE;

    ConnectionBudget(@Nullable Integer configured) {
        this.configured = configured;
    }

    /** @param held how many of the server's connections are ours */
    void observe(int freeSlots, int held) {
        share = Math.max(1, (freeSlots + held) / 2);
    }

    int limit() {
        return configured != null ? configured : Math.min(DEFAULT_LIMIT, Math.max(LEAST_WITH_RESERVE - 1, share));
    }

    /** How many may be in use when a transaction of this kind has got its own. */
    int limit(Workload workload) {
        return limit() < LEAST_WITH_RESERVE ? limit() : limit() - workload.ordinal();
    }

    /** Beyond this many, idle backends are given back. */
    int idleLimit() {
        return Math.min(limit(), share);
    }
}
