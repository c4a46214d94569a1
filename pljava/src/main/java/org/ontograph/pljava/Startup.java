package org.ontograph.pljava;

/**
 * Mends what a JVM does to the backend around it, before PL/Java's own first query and before its sandbox closes.
 * install.sql names this class in {@code java.util.logging.config.class}, and PL/Java sets up logging before anything else.
 */
public final class Startup {
    public Startup() throws ReflectiveOperationException {
        SafeExit.install();
        LatchWaker.start();
    }
}
