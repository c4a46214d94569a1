package org.ontograph.store.pushdown;

import java.util.Optional;
import java.util.function.Supplier;

/** Keeps a statement whose work had to be thrown away from running again soon: the data that caused it is still there. */
public final class Backoff {
    private static final int GROWTH = 16;
    private static final int LONGEST_PAUSE = 1 << 16;

    private int pause = 1;
    private int attemptsToSkip;

    /** The work's result; empty if it gave none, or was not tried. */
    public <T> Optional<T> attempt(Supplier<Optional<T>> work) {
        if (attemptsToSkip > 0) {
            attemptsToSkip--;
            return Optional.empty();
        }
        Optional<T> result = work.get();
        pause = result.isPresent() ? 1 : Math.min(LONGEST_PAUSE, pause * GROWTH);
        attemptsToSkip = pause - 1;
        return result;
    }
}
