package org.ontograph.algorithms.job;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.parallel.Workspace;

/**
 * One computation. It charges its arrays to the statement, stops when the statement does, and spreads loops over threads
 * that never touch the database. Its results do not depend on how many threads there are.
 */
public final class Job implements AutoCloseable {
    private static final int STEPS_PER_POLL = 1024;
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 16;
    private static final int SOLO_CHUNKS = 128;
    private static final int SMALLEST_CHUNK = 16;

    /** Work on a range of indexes. */
    @FunctionalInterface
    public interface RangeTask {
        void run(int from, int to);
    }

    @FunctionalInterface
    public interface RangeSum {
        double of(int from, int to);
    }

    /** Hears, on the statement's thread and very often, which share of the work is done. */
    @FunctionalInterface
    public interface Observer extends AutoCloseable {
        void progress(double share);

        @Override
        default void close() {}
    }

    private final Workspace workspace;
    private final Observer observer;
    private final boolean isParallel;
    private volatile double share;

    public Job(Guard guard, boolean isParallel, Observer observer) {
        this.workspace = new Workspace(new ObservedGuard(guard));
        this.isParallel = isParallel;
        this.observer = observer;
    }

    public Job(Guard guard) {
        this(guard, true, share -> {});
    }

    /** Fails once the statement is cancelled or out of time. Any thread may call. */
    public void poll() {
        workspace.poll();
    }

    /** The same for a tight loop, which passes its counter. */
    public void poll(int step) {
        if (step % STEPS_PER_POLL == 0) {
            workspace.poll();
        }
    }

    public void progress(long done, long total) {
        share = (double) done / Math.max(1, total);
        poll();
    }

    /** Accounts for memory that is about to be held. */
    public void charge(long bytes) {
        workspace.charge(bytes);
    }

    public void refund(long bytes) {
        workspace.charge(-bytes);
    }

    public int[] ints(long length) {
        return new int[charged(length, Integer.BYTES)];
    }

    public int[] ints(long length, int initial) {
        int[] array = ints(length);
        Arrays.fill(array, initial);
        return array;
    }

    /** The numbers from 0 on. */
    public int[] identity(int length) {
        int[] array = ints(length);
        Arrays.setAll(array, index -> index);
        return array;
    }

    public long[] longs(long length) {
        return new long[charged(length, Long.BYTES)];
    }

    public double[] doubles(long length) {
        return new double[charged(length, Double.BYTES)];
    }

    public float[] floats(long length) {
        return new float[charged(length, Float.BYTES)];
    }

    public boolean[] flags(long length) {
        return new boolean[charged(length, 1)];
    }

    public ByteBuffer bytes(long length) {
        return ByteBuffer.allocate(charged(length, 1)).order(ByteOrder.nativeOrder());
    }

    /** Refunds arrays that are no longer held. */
    public void free(int[]... arrays) {
        Arrays.stream(arrays).forEach(array -> refund((long) Integer.BYTES * array.length));
    }

    public void free(double[]... arrays) {
        Arrays.stream(arrays).forEach(array -> refund((long) Double.BYTES * array.length));
    }

    public void forEach(int size, RangeTask task) {
        forEach(size, () -> task, RangeTask::run);
    }

    /** Covers the indexes below {@code size}, and gives the state of each thread that took part. */
    public <S> List<S> forEach(int size, Supplier<S> newState, Workspace.Task<S> task) {
        if (isParallel) {
            return workspace.forEach(size, newState, task);
        }
        S state = newState.get();
        int chunk = size / SOLO_CHUNKS + 1;
        for (long from = 0; from < size; from += chunk) {
            poll();
            task.run(state, (int) from, (int) Math.min(size, from + chunk));
        }
        return List.of(state);
    }

    /** The same for a few indexes that each take long. */
    public <S> List<S> forEachCostly(int size, Supplier<S> newState, ObjIntConsumer<S> task) {
        // The workspace hands out no fewer than this many indexes at a time.
        int stride = size < SOLO_CHUNKS * SMALLEST_CHUNK ? SMALLEST_CHUNK : 1;
        AtomicInteger done = new AtomicInteger();
        return forEach(size * stride, newState, (state, from, to) -> {
            for (int index = (from + stride - 1) / stride; index * stride < to; index++) {
                task.accept(state, index);
                progress(done.incrementAndGet(), size);
            }
        });
    }

    /** The results for consecutive ranges of the indexes below {@code size}, in their order. */
    public <S, R> List<R> map(int size, Supplier<S> newState, Workspace.Mapping<S, R> mapping) {
        Map<Integer, R> results = new ConcurrentSkipListMap<>();
        forEach(size, newState, (state, from, to) -> results.put(from, mapping.apply(state, from, to)));
        return List.copyOf(results.values());
    }

    public double sum(int size, RangeSum terms) {
        return map(size, () -> terms, RangeSum::of).stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }

    @Override
    public void close() {
        workspace.close();
        observer.close();
    }

    private int charged(long length, int elementBytes) {
        if (length > LONGEST_ARRAY) {
            throw Status.MEMORY_LIMIT_EXCEEDED.exception("The algorithm needs an array of " + length
                    + " elements, and one holds at most " + LONGEST_ARRAY + ". Narrow the graph.");
        }
        charge(length * elementBytes);
        return (int) length;
    }

    private final class ObservedGuard implements Guard {
        private final Guard statement;

        ObservedGuard(Guard statement) {
            this.statement = statement;
        }

        @Override
        public void poll() {
            statement.pollNow();
            observer.progress(share);
        }

        @Override
        public void reserve(long bytes) {
            if (bytes > statement.memoryLimit() - statement.held()) {
                throw Status.MEMORY_LIMIT_EXCEEDED.exception(
                        "The algorithm or projection needs more than the statement's "
                                + (statement.memoryLimit() >> 20)
                                + " MB of memory. Choose fewer labels, types or properties,"
                                + " or have the role's limit raised with og_set_limits.");
            }
            statement.reserve(bytes);
        }

        @Override
        public void release(long bytes) {
            statement.release(bytes);
        }

        @Override
        public long held() {
            return statement.held();
        }
    }
}
