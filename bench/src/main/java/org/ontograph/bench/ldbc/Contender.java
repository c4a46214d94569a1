package org.ontograph.bench.ldbc;

import java.time.Duration;
import org.ontograph.bench.server.Answer;
import org.ontograph.bench.server.Side;

/** Something that answers queries: a column of the report. */
interface Contender {
    String name();

    /** Whether Ontograph's times are divided by this one's. */
    boolean isReference();

    Answer run(Query query, int execution, Duration timeout);

    /** Work before an execution that is not timed. */
    default void prepare() {}

    /** @param beforeEach statements that are committed before each execution */
    static Contender of(Side side, String... beforeEach) {
        return new Contender() {
            @Override
            public String name() {
                return side.name();
            }

            @Override
            public boolean isReference() {
                return side.index() == 0;
            }

            @Override
            public Answer run(Query query, int execution, Duration timeout) {
                // Both hosts write to one graph, where a new id can be used once.
                int own = query.suite() == Suite.IU ? execution * Side.NAMES.size() + side.index() : execution;
                return side.run(query.text(), query.parameters().apply(own), timeout);
            }

            @Override
            public void prepare() {
                for (String statement : beforeEach) {
                    side.run(statement);
                }
            }
        };
    }
}
