package org.ontograph.engine;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.ontograph.cypher.error.CypherException;

/**
 * Cancels the SQL statement that the engine is waiting for when its time is up: the one thing that cannot poll. The host
 * gives it as a service.
 */
public final class AlarmClock {
    /** A cancel that arrives between two SQL statements is lost, so the alarm repeats. */
    private static final long REPEAT_MILLIS = 200;

    private final ScheduledExecutorService timer;
    private final Runnable cancel;

    public AlarmClock(ScheduledExecutorService timer, Runnable cancel) {
        this.timer = timer;
        this.cancel = cancel;
    }

    /** A timer whose thread starts now, and so has the permissions of this caller. */
    public static ScheduledExecutorService newTimer() {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, work -> {
            Thread thread = new Thread(work, "ontograph-alarm");
            thread.setDaemon(true);
            return thread;
        });
        timer.setRemoveOnCancelPolicy(true);
        timer.prestartCoreThread();
        return timer;
    }

    /** Runs work that may take this long, and gives {@code timeUp}'s failure in place of its outcome if it took longer. */
    <T> T limit(long millis, Supplier<T> work, Supplier<CypherException> timeUp) {
        Alarm alarm = new Alarm();
        Future<?> scheduled = timer.scheduleWithFixedDelay(alarm::ring, millis, REPEAT_MILLIS, TimeUnit.MILLISECONDS);
        try {
            T outcome = work.get();
            if (!alarm.silence()) {
                return outcome;
            }
        } catch (CypherException e) {
            if (!alarm.silence()) {
                throw e;
            }
        } finally {
            alarm.silence();
            scheduled.cancel(false);
        }
        throw timeUp.get();
    }

    private final class Alarm {
        private boolean silenced;
        private boolean rang;

        synchronized void ring() {
            if (!silenced) {
                rang = true;
                cancel.run();
            }
        }

        /** Whether it rang. No cancel is sent after this returns. */
        synchronized boolean silence() {
            silenced = true;
            return rang;
        }
    }
}
