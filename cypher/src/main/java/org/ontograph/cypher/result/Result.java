package org.ontograph.cypher.result;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/**
 * A running statement. Call {@link #advance} until it is false, committing after each true; then every write is done,
 * and the rows may be read or left unread. After a failure the caller rolls the transaction back.
 */
public interface Result extends AutoCloseable {
    List<String> columns();

    QueryType type();

    /** Does the statement's writes up to its next inner commit; true if the caller must commit and call again. */
    boolean advance();

    /** The next rows, a value for each column; empty at the end. Entities are readable until {@link #close}. */
    List<Value[]> nextRows();

    Summary summary();

    @Override
    void close();

    /** @param plan Bolt's plan tree under EXPLAIN, or its profile tree, when {@code profiled}, under PROFILE */
    record Summary(Counters counters, List<Notification> notifications, @Nullable MapValue plan, boolean profiled) {
        public Summary with(List<Notification> more) {
            return new Summary(
                    counters,
                    Stream.concat(notifications.stream(), more.stream()).toList(),
                    plan,
                    profiled);
        }
    }
}
