package org.ontograph.cypher.runtime.flow;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.Step;

/** How many rows each step of a run gave, and which fragments declined. */
public final class Profile {
    private final IdentityHashMap<Step, Long> rows = new IdentityHashMap<>();
    private final Set<Pushed> declined = Collections.newSetFromMap(new IdentityHashMap<>());

    public Rows counting(Step step, Rows output) {
        return output.peek(batch -> rows.merge(step, (long) batch.size(), Long::sum));
    }

    public void noteDeclined(Pushed step) {
        declined.add(step);
    }

    public boolean hasDeclined(Pushed step) {
        return declined.contains(step);
    }

    public long rowsOf(Step step) {
        return rows.getOrDefault(step, 0L);
    }
}
