package org.ontograph.bolt.backend;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A call in progress, and what the {@link LockMonitor} has seen of it. For any thread. */
final class RunningCall {
    enum State {
        UNEXAMINED,
        WORKING,
        /** It waits for a lock, and keeps its backend meanwhile. */
        BLOCKED,
        /** It waits for a lock, and can do that without a backend. */
        PREEMPTIBLE
    }

    private final long startedAt = System.nanoTime();
    private final boolean restartable;
    private volatile State state = State.UNEXAMINED;
    private volatile @Nullable String blocker;
    private volatile @Nullable String preemptedBehind;

    /** @param restartable whether its transaction can be rolled back and begun again without anyone noticing */
    RunningCall(boolean restartable) {
        this.restartable = restartable;
    }

    boolean isRestartable() {
        return restartable;
    }

    boolean hasRunFor(Duration time) {
        return System.nanoTime() - startedAt >= time.toNanos();
    }

    State state() {
        return state;
    }

    /** Gives whether it waited for the same transaction when it was last seen. */
    boolean observe(State now, @Nullable String blockerNow) {
        boolean same = blockerNow != null && blockerNow.equals(blocker);
        state = now;
        blocker = blockerNow;
        return same;
    }

    void markPreempted() {
        preemptedBehind = blocker;
    }

    @Nullable
    String preemptedBehind() {
        return preemptedBehind;
    }
}
