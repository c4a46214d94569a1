package org.ontograph.store.log;

import com.carrotsearch.hppc.LongArrayList;

/**
 * What one SQL statement saw of the server's transactions. Two statements with equal snapshots saw the same commits.
 *
 * @param text as {@link #SQL} gives it
 */
public record Snapshot(String text) {
    /** Transaction ids mean something only on one server, and only until it restarts or recovers from a crash. */
    private static final String SERVER_RUN = "hashfloat8extended(date_part('epoch', pg_postmaster_start_time()),"
            + " hashfloat8extended(coalesce(date_part('epoch', pg_stat_get_bgwriter_stat_reset_time()), 0), 0))";

    /** A standby does not list the running transactions, so there only one and the same snapshot is known to be equal. */
    private static final String ON_STANDBY =
            "CASE WHEN pg_is_in_recovery() THEN concat(pg_backend_pid(), '@', extract(epoch"
                    + " FROM CASE WHEN current_setting('transaction_isolation') LIKE 'read %' THEN clock_timestamp()"
                    + " ELSE transaction_timestamp() END)) END";

    public static final String SQL = "concat(pg_current_snapshot(), '/', pg_current_xact_id_if_assigned(), '/',"
            + " nullif(current_setting('ontograph.writes_under_way', true), '0'), '/', " + ON_STANDBY + ", '/', "
            + SERVER_RUN + ")";

    private static final int OWN_XID = 1;
    private static final int UNDER_WAY = 2;
    private static final int STANDBY = 3;

    /** As {@code pg_snapshot} writes it. */
    public String transactions() {
        return field(0);
    }

    /** The id of the statement's own transaction; 0 if that has neither written nor locked anything. */
    public long ownXid() {
        String xid = field(OWN_XID);
        return xid.isEmpty() ? 0 : Long.parseLong(xid);
    }

    /** Whether the statement runs within a write of its own transaction, which the log hears of only when that ends. */
    public boolean isWithinWrite() {
        return !field(UNDER_WAY).isEmpty();
    }

    long serverRun() {
        return Long.parseLong(text.substring(text.lastIndexOf('/') + 1));
    }

    public boolean isOnStandby() {
        return !field(STANDBY).isEmpty();
    }

    long xmin() {
        return Long.parseLong(text.substring(0, text.indexOf(':')));
    }

    long xmax() {
        int start = text.indexOf(':') + 1;
        return Long.parseLong(text, start, text.indexOf(':', start), 10);
    }

    /** What is certain to be seen. On a standby, the log shows which later transactions are seen too. */
    Visibility visibility() {
        if (isOnStandby()) {
            return Visibility.below(xmin(), new long[0]);
        }
        String transactions = transactions();
        LongArrayList running = new LongArrayList();
        for (int start = transactions.lastIndexOf(':') + 1, end; start < transactions.length(); start = end + 1) {
            end = transactions.indexOf(',', start) < 0 ? transactions.length() : transactions.indexOf(',', start);
            running.add(Long.parseLong(transactions, start, end, 10));
        }
        if (ownXid() != 0) {
            running.add(ownXid());
        }
        return Visibility.below(xmax(), running.sort().toArray());
    }

    private String field(int index) {
        int start = 0;
        for (int skipped = 0; skipped < index; skipped++) {
            start = text.indexOf('/', start) + 1;
        }
        return text.substring(start, text.indexOf('/', start));
    }
}
