package org.ontograph.tests.listener;

import java.util.List;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.TestServer;

/** What PostgreSQL shows of a server's backends. */
record Activity(TestServer server) {
    /** Computes for far longer than any test waits. */
    static final String ENDLESS =
            "UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b UNWIND range(1, 100000) AS c WITH a + b + c AS sum WHERE sum < 0 RETURN count(*)";

    /** The process ids of the backends that meet an SQL condition. */
    List<Long> pids(String condition) {
        return server
                .superuser()
                .sql(
                        "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() AND "
                                + condition)
                .stream()
                .map(row -> Long.valueOf(row.get(0)))
                .toList();
    }

    void awaitLabel(String start) {
        Eventually.holds("a backend runs " + start, () -> !pids(labelled(start)).isEmpty());
    }

    void awaitNoLabel(String start) {
        Eventually.holds("no backend runs " + start, () -> pids(labelled(start)).isEmpty());
    }

    void awaitLockWait() {
        Eventually.holds("a backend waits for a lock", () -> !pids("wait_event_type = 'Lock'")
                .isEmpty());
    }

    private static String labelled(String start) {
        return "starts_with(application_name, 'cypher: " + start + "')";
    }
}
