package org.ontograph.tests.harness;

import java.util.concurrent.Callable;

/** Spares tests the checked exceptions of their fixtures. */
final class Unchecked {
    private Unchecked() {}

    static <T> T get(Callable<T> action) {
        try {
            return action.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    static void run(AutoCloseable action) {
        get(() -> {
            action.close();
            return action;
        });
    }
}
