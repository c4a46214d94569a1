package org.ontograph.cypher.runtime.flow;

import java.util.IdentityHashMap;
import org.ontograph.cypher.plan.Step;

/** How many rows each step of a run gave. */
public final class Profile {
    private final IdentityHashMap<Step, Long> rows = new IdentityHashMap<>();

    public Rows counting(Step step, Rows output) {
        return output.peek(batch -> rows.merge(step, (long) batch.size(), Long::sum));
    }

    public long rowsOf(Step step) {
        return rows.getOrDefault(step, 0L);
    }
}
