package org.ontograph.engine;

import java.util.Map;
import java.util.WeakHashMap;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.HeapBudget;

/** The part of the heap that all statements in this JVM may hold together: in the listener, those of every client. */
final class SharedHeap {
    static final long MEGABYTES = HeapBudget.STATEMENTS.bytes() >> 20;

    /** Weak, since nobody closes the statement of a backend that was lost. */
    private static final Map<Guard, Long> HELD = new WeakHashMap<>();

    private SharedHeap() {}

    /** Notes how many bytes a statement holds, and tells what share of this part all of them hold. */
    static synchronized double hold(Guard statement, long bytes) {
        HELD.compute(statement, (same, before) -> bytes > 0 ? bytes : null);
        return HELD.values().stream().mapToLong(Long::longValue).sum() / (double) (MEGABYTES << 20);
    }
}
