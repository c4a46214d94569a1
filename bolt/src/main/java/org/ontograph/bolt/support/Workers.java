package org.ontograph.bolt.support;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The threads that may block, as the network's may not. There is one for each connection that is busy. */
public final class Workers implements Executor, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

    /** The engine recurses over statements and values; the limits on their nesting assume this much stack. */
    private static final long STACK_BYTES = 8 << 20;

    /** One for each repeated task and one for the rest, so that none delays another. */
    private static final int CLOCK_THREADS = 6;

    private final AtomicInteger started = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool(this::newThread);
    private final ScheduledExecutorService clock =
            Executors.newScheduledThreadPool(CLOCK_THREADS, new DefaultThreadFactory("bolt-clock", true));

    @Override
    public void execute(Runnable task) {
        threads.execute(task);
    }

    /** Repeats a task. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void every(Duration period, Runnable task) {
        clock.scheduleWithFixedDelay(logged(task), period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    public void after(Duration delay, Runnable task) {
        clock.schedule(logged(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() {
        clock.shutdownNow();
        threads.shutdown();
    }

    /** The clock would swallow a failure, and never repeat the task that had it. */
    private static Runnable logged(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | Error e) {
                LOG.error("A timed task failed", e);
            }
        };
    }

    private Thread newThread(Runnable task) {
        Thread thread = new Thread(null, task, "bolt-worker-" + started.incrementAndGet(), STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }
}
