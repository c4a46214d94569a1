package org.ontograph.bolt.query;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.ontograph.bolt.backend.Credentials;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.cypher.error.Status;

/** The explicit transactions that wait for a further request. For any thread. */
final class OpenTransactions {
    /** A transaction, which one request at a time has claimed. */
    final class Entry {
        private final String id = UUID.randomUUID().toString();
        private final Credentials owner;
        private final String graph;
        private final LocalSession session;
        private boolean claimed = true;
        private long leftAt;

        private Entry(Credentials owner, String graph, LocalSession session) {
            this.owner = owner;
            this.graph = graph;
            this.session = session;
        }

        String id() {
            return id;
        }

        LocalSession session() {
            return session;
        }

        Instant expiryIfLeftNow() {
            return Instant.now().plus(idleTimeout).truncatedTo(ChronoUnit.SECONDS);
        }
    }

    private final int capacity;
    private final Duration idleTimeout;
    private final Map<String, Entry> byId = new HashMap<>();

    OpenTransactions(int capacity, Duration idleTimeout) {
        this.capacity = capacity;
        this.idleTimeout = idleTimeout;
    }

    /** A new entry, claimed by the caller. */
    synchronized Entry add(Credentials owner, String graph, LocalSession session) {
        if (byId.size() >= capacity) {
            throw new HttpError(
                    HttpResponseStatus.SERVICE_UNAVAILABLE,
                    Status.DATABASE_UNAVAILABLE.code(),
                    capacity + " transactions are open over HTTP, which is the limit. Commit or delete some.");
        }
        Entry entry = new Entry(owner, graph, session);
        byId.put(entry.id, entry);
        return entry;
    }

    synchronized Entry claim(String id, Credentials caller, String graph) {
        Entry entry = byId.get(id);
        if (entry == null || !entry.owner.equals(caller) || !entry.graph.equalsIgnoreCase(graph)) {
            throw new HttpError(
                    HttpResponseStatus.NOT_FOUND,
                    Status.REQUEST_INVALID.code(),
                    "Transaction with Id: \"" + id + "\" was not found. It may have timed out and therefore rolled"
                            + " back, or have been begun on another listener.");
        }
        if (entry.claimed) {
            throw new HttpError(
                    HttpResponseStatus.BAD_REQUEST,
                    "Neo.ClientError.Transaction.TransactionAccessedConcurrently",
                    "Another request is currently accessing this transaction.");
        }
        entry.claimed = true;
        return entry;
    }

    synchronized void leave(Entry entry) {
        entry.claimed = false;
        entry.leftAt = System.nanoTime();
    }

    /** Rolls back whatever is not committed. */
    void end(Entry entry) {
        synchronized (this) {
            byId.remove(entry.id);
        }
        entry.session.close();
    }

    void endIdle() {
        removeIdle().forEach(entry -> entry.session.close());
    }

    private synchronized List<Entry> removeIdle() {
        long now = System.nanoTime();
        List<Entry> idle = byId.values().stream()
                .filter(entry -> !entry.claimed && now - entry.leftAt >= idleTimeout.toNanos())
                .toList();
        idle.forEach(entry -> byId.remove(entry.id));
        return idle;
    }
}
