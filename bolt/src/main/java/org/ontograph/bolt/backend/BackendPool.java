package org.ontograph.bolt.backend;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/**
 * One role's backends on the primary, or on the standbys. The one used most is handed out first, since it has the
 * warmest code and caches. A new backend costs far more than a short wait, so the pool grows in the background, for
 * those who have waited. One with a JVM slows all others while it warms up, so it also takes a processor to spare,
 * backends that clients hold idle, or a long wait.
 */
final class BackendPool {
    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    /** Long enough for the backend of a client's last statement to come back, which may be after its answer. */
    private static final Duration PATIENCE = Duration.ofMillis(10);

    private static final Duration PATIENCE_WHEN_BUSY = Duration.ofMillis(500);

    private static final Duration HELD_IDLE = Duration.ofMillis(20);
    private static final Duration MAX_WAIT = Duration.ofSeconds(60);
    private static final Duration IDLE_LIFE = Duration.ofMinutes(2);
    private static final Duration LAST_IDLE_LIFE = Duration.ofHours(1);

    /** Makes a backend ready, and cuts that short when it is wanted. */
    @FunctionalInterface
    interface Starter {
        Backend start(BooleanSupplier wanted);
    }

    private final int maxSize;
    private final Executor workers;
    private final Congestion congestion = new Congestion();
    private final Set<Backend> members = new HashSet<>();
    private final List<Backend> idle = new ArrayList<>();
    private final Deque<CompletableFuture<Backend>> waiters = new ArrayDeque<>();
    private int size;
    private int starting;
    private boolean closed;
    private volatile long doubtedAt = System.nanoTime();

    BackendPool(int maxSize, Executor workers) {
        this.maxSize = maxSize;
        this.workers = workers;
    }

    /** @param checkStopped throws to end the wait */
    Backend borrow(Starter starter, Runnable checkStopped) {
        while (true) {
            Backend backend = take(starter, checkStopped);
            if (backend.isCurrent(doubtedAt)) {
                return backend;
            }
            discard(backend);
        }
    }

    void release(Backend backend) {
        if (!backend.isReusable() || !offer(backend)) {
            discard(backend);
        }
    }

    /** Starts a first backend, and says whether one was needed. */
    synchronized boolean seed(Starter starter) {
        if (size > 0) {
            return false;
        }
        start(starter, new CompletableFuture<>());
        return true;
    }

    /** Has each backend checked before its next use. */
    void doubt() {
        doubtedAt = System.nanoTime();
    }

    /** Checks the backend that is next in line now, so that a new login's first statement need not. */
    void checkNext() {
        Backend next;
        synchronized (this) {
            next = idle.isEmpty() ? null : idle.remove(0);
        }
        if (next != null && next.isCurrent(doubtedAt)) {
            release(next);
        } else if (next != null) {
            discard(next);
        }
    }

    synchronized int size() {
        return size;
    }

    synchronized int idleCount() {
        return idle.size();
    }

    synchronized void closeExpired() {
        members.removeIf(backend -> backend.connection.isClosed());
        int before = idle.size();
        idle.removeIf(backend -> backend.connection.isClosed());
        size -= before - idle.size();
        closeIdleWhile(backend -> backend.connection.quietTime().compareTo(size > 1 ? IDLE_LIFE : LAST_IDLE_LIFE) > 0);
    }

    /** Gives a connection back to PostgreSQL, if one is idle. */
    synchronized boolean shrink() {
        int before = size;
        closeIdleWhile(backend -> size == before);
        return size < before;
    }

    synchronized void close() {
        closed = true;
        closeIdleWhile(backend -> true);
    }

    private synchronized void closeIdleWhile(Predicate<Backend> condition) {
        while (!idle.isEmpty() && condition.test(idle.get(idle.size() - 1))) {
            size--;
            Backend last = idle.remove(idle.size() - 1);
            members.remove(last);
            last.connection.close();
        }
    }

    private Backend take(Starter starter, Runnable checkStopped) {
        CompletableFuture<Backend> waiter;
        synchronized (this) {
            if (!idle.isEmpty()) {
                return idle.remove(0);
            }
            waiter = new CompletableFuture<>();
            waiters.add(waiter);
            if (size == 0) {
                grow(starter, waiter);
            }
        }
        try {
            return await(waiter, starter, checkStopped);
        } catch (RuntimeException e) {
            leave(waiter);
            throw e;
        }
    }

    private Backend await(CompletableFuture<Backend> waiter, Starter starter, Runnable checkStopped) {
        long started = System.nanoTime();
        while (System.nanoTime() - started < MAX_WAIT.toNanos()) {
            long asked = System.nanoTime();
            try {
                Backend backend = waiter.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
                if (callsForMore(congestion.noteWait(System.nanoTime() - asked))) {
                    growInBackground(starter);
                }
                return backend;
            } catch (TimeoutException stillWaiting) {
                checkStopped.run();
                if (callsForMore(congestion.noteWait(System.nanoTime() - asked))
                        || isHeldIdle()
                        || startsCheaply()
                        || System.nanoTime() - started >= PATIENCE_WHEN_BUSY.toNanos()) {
                    grow(starter, waiter);
                }
            } catch (ExecutionException e) {
                throw e.getCause() instanceof CypherException failure
                        ? failure
                        : new IllegalStateException("No backend could be started", e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        throw Status.DATABASE_UNAVAILABLE.exception("No backend came free in " + MAX_WAIT.toSeconds()
                + " seconds. A role may have " + maxSize + ", if PostgreSQL has connections to spare.");
    }

    private boolean callsForMore(Congestion.Verdict verdict) {
        return verdict == Congestion.Verdict.STARVED || (verdict == Congestion.Verdict.SATURATED && startsCheaply());
    }

    private synchronized boolean startsCheaply() {
        return members.stream().noneMatch(Backend::hasJvm);
    }

    private synchronized boolean isHeldIdle() {
        return members.stream().allMatch(backend -> backend.connection.hasRestedFor(HELD_IDLE));
    }

    private void leave(CompletableFuture<Backend> waiter) {
        dequeue(waiter);
        if (waiter.isDone() && !waiter.isCompletedExceptionally()) {
            release(waiter.join());
        }
    }

    @SuppressWarnings("CollectionUndefinedEquality") // A waiter is meant to equal only itself.
    private synchronized boolean dequeue(CompletableFuture<Backend> waiter) {
        return waiters.remove(waiter);
    }

    private synchronized void grow(Starter starter, CompletableFuture<Backend> waiter) {
        if (size < maxSize && starting < Math.min(PROCESSORS, waiters.size())) {
            start(starter, waiter);
        }
    }

    private synchronized void growInBackground(Starter starter) {
        if (size < maxSize && starting == 0) {
            start(starter, new CompletableFuture<>());
        }
    }

    private void start(Starter starter, CompletableFuture<Backend> sponsor) {
        size++;
        starting++;
        workers.execute(() -> {
            try {
                Backend backend = starter.start(this::isWanted);
                started(backend);
            } catch (RuntimeException | Error e) {
                failedToStart(sponsor, e);
            }
        });
    }

    private synchronized void started(Backend backend) {
        starting--;
        members.add(backend);
        release(backend);
    }

    /** A full server is only a reason to go on waiting. */
    private synchronized void failedToStart(CompletableFuture<Backend> sponsor, Throwable cause) {
        size--;
        starting--;
        if (!SqlFailures.isServerFull(cause) && dequeue(sponsor)) {
            sponsor.completeExceptionally(cause);
        }
    }

    private synchronized boolean isWanted() {
        return closed || !waiters.isEmpty();
    }

    private synchronized boolean offer(Backend backend) {
        if (closed) {
            return false;
        }

        if (waiters.isEmpty()) {
            idle.add(backend);
            idle.sort(Comparator.comparingLong(Backend::calls).reversed());
        } else {
            waiters.remove().complete(backend);
        }
        return true;
    }

    /** What spoiled one backend, such as a restart of the server, may have spoiled the others. */
    private synchronized void discard(Backend backend) {
        doubt();
        members.remove(backend);
        size--;
        backend.connection.close();
    }
}
