package org.ontograph.cypher.runtime.spill;

import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.flow.Arguments;

/** The memory of an operator that can spill. */
public final class SpillBudget {
    /** However much others hold, an operator gets this share of the statement's memory, so that it makes progress. */
    private static final int LEAST_SHARE = 16;

    private final Arguments arguments;
    private final Guard guard;
    private long held;

    public SpillBudget(Arguments arguments) {
        this.arguments = arguments;
        this.guard = arguments.execution().guard();
    }

    public void reserve(long bytes) {
        arguments.reserve(bytes);
        held += bytes;
    }

    public long held() {
        return held;
    }

    /** Whether it is time to spill. */
    public boolean isSpent() {
        return isSpent(held, guard);
    }

    public static boolean isSpent(long held, Guard guard) {
        return guard.isShortOfMemory() && held >= guard.memoryLimit() / LEAST_SHARE;
    }

    public void release() {
        arguments.release(held);
        held = 0;
    }
}
