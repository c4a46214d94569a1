package org.ontograph.cypher.runtime.parallel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;

/**
 * The threads and the memory of one computation. Only the thread that made it touches the statement's guard, which may
 * call into the database: helpers leave their needs for it to settle, and stop when it fails.
 */
public final class Workspace implements AutoCloseable {
    private static final int HELPERS = Math.min(Runtime.getRuntime().availableProcessors(), 8) - 1;
    private static final int MOST_CHUNKS = 128;
    private static final int SMALLEST_CHUNK = 16;

    /** A loop that is done sooner than this would gain less from helpers than waking them costs. */
    private static final long SOLO_NANOS = 100_000;

    private static final long WAIT_NANOS = 1_000_000;

    private static final Executor THREADS = Executors.newFixedThreadPool(Math.max(1, HELPERS), work -> {
        Thread thread = new Thread(work, "ontograph-worker");
        thread.setDaemon(true);
        return thread;
    });

    /** Work on a range of indexes, with a state that belongs to the thread. */
    @FunctionalInterface
    public interface Task<S> {
        void run(S state, int from, int to);
    }

    @FunctionalInterface
    public interface Mapping<S, R> {
        R apply(S state, int from, int to);
    }

    private final Guard guard;
    private final Thread owner = Thread.currentThread();
    private final AtomicLong used = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private long reserved;

    public Workspace(Guard guard) {
        this.guard = guard;
    }

    /** Accounts for memory that is about to be held, or with a negative amount for some that no longer is. */
    public void charge(long bytes) {
        used.addAndGet(bytes);
        poll();
    }

    /** Fails if the statement is cancelled, or beyond its memory. Any thread may call. */
    public void poll() {
        if (Thread.currentThread() != owner) {
            if (failure.get() != null) {
                throw new CancellationException();
            }
            return;
        }
        guard.pollNow();
        long missing = used.get() - reserved;
        if (missing > 0) {
            guard.reserve(missing);
            reserved += missing;
        }
    }

    /** Covers the indexes below {@code size}, and gives the state of each thread that took part. */
    public <S> List<S> forEach(int size, Supplier<S> newState, Task<S> task) {
        return new Loop<>(size, newState, task).run();
    }

    /** The results for consecutive ranges of the indexes below {@code size}, in their order. */
    public <S, R> List<R> map(int size, Supplier<S> newState, Mapping<S, R> mapping) {
        int chunk = chunkSize(size);
        @SuppressWarnings("unchecked")
        R[] results = (R[]) new Object[(size + chunk - 1) / chunk];
        forEach(size, newState, (state, from, to) -> results[from / chunk] = mapping.apply(state, from, to));
        return Arrays.asList(results);
    }

    @Override
    public void close() {
        guard.release(reserved);
        reserved = 0;
    }

    private static int chunkSize(int size) {
        return Math.max(SMALLEST_CHUNK, size / MOST_CHUNKS + 1);
    }

    private final class Loop<S> {
        private final int size;
        private final int chunk;
        private final Supplier<S> newState;
        private final Task<S> task;
        private final List<S> states = Collections.synchronizedList(new ArrayList<>());
        private final AtomicLong next = new AtomicLong();
        private final AtomicInteger helping = new AtomicInteger();

        Loop(int size, Supplier<S> newState, Task<S> task) {
            this.size = size;
            this.chunk = chunkSize(size);
            this.newState = newState;
            this.task = task;
        }

        /** The owner goes first, so that it is the one to load classes. It never waits for a helper that has not begun. */
        List<S> run() {
            S state = state();
            long helpAt = System.nanoTime() + SOLO_NANOS;
            boolean isAlone = true;
            try {
                while (runChunk(state)) {
                    if (isAlone && System.nanoTime() - helpAt > 0 && next.get() < size) {
                        isAlone = false;
                        Collections.nCopies(HELPERS, (Runnable) this::help).forEach(THREADS::execute);
                    }
                }
                while (helping.get() > 0) {
                    LockSupport.parkNanos(WAIT_NANOS);
                    poll();
                }
            } catch (RuntimeException | Error e) {
                failure.set(e);
                while (helping.get() > 0) {
                    LockSupport.parkNanos(WAIT_NANOS);
                }
                throw e;
            }
            Throwable failed = failure.get();
            if (failed instanceof Error error) {
                throw error;
            } else if (failed != null) {
                throw (RuntimeException) failed;
            }
            return List.copyOf(states);
        }

        private void help() {
            helping.incrementAndGet();
            try {
                if (next.get() < size && failure.get() == null) {
                    S state = state();
                    boolean more = true;
                    while (more) {
                        more = runChunk(state);
                    }
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            } finally {
                helping.decrementAndGet();
                LockSupport.unpark(owner);
            }
        }

        private S state() {
            S state = newState.get();
            states.add(state);
            return state;
        }

        private boolean runChunk(S state) {
            long from = next.getAndAdd(chunk);
            if (from >= size || failure.get() != null) {
                return false;
            }
            poll();
            task.run(state, (int) from, (int) Math.min(size, from + chunk));
            return true;
        }
    }
}
