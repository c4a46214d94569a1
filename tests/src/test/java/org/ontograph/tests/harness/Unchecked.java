package org.ontograph.tests.harness;

import java.util.concurrent.Callable;

/** Spares tests the checked exceptions of their fixtures. */
public final class Unchecked {
    private Unchecked() {}

    public static <T> T get(Callable<T> action) {
        try {
            return action.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    public static void run(AutoCloseable action) {
        get(() -> {
            action.close();
            return action;
        });
    }
}
