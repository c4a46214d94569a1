package org.ontograph.bench;

import org.ontograph.bench.server.Answer;
import org.ontograph.bench.server.Side;

/** One row of the benchmark. The same round gives every side the same work. */
interface Workload {
    String name();

    Answer run(Side side, int round);

    /** Work before a round that is not timed. */
    default void prepare(Side side, int round) {}

    /** Leaves the graph as it was before the first round. */
    default void finish(Side side) {}

    /** From 0 to 1, how well an answer agrees with Neo4j's. */
    default double agreement(Answer reference, Answer answer, int round) {
        return reference.equals(answer) ? 1 : 0;
    }

    /** The least mean agreement at which the row counts. */
    default double leastAgreement() {
        return 1;
    }
}
