package org.ontograph.pljava;

import java.security.AccessController;
import java.security.PrivilegedAction;

/**
 * Keeps a backend that is told to end in the middle of a Java call from restarting the whole cluster.
 *
 * <p>PostgreSQL then exits from inside that call, PL/Java destroys the JVM, and before Java 20 that aborts the process if
 * Java frames are still on the stack. So in that case a shutdown hook halts the JVM first, which ends the backend
 * normally. The hook must be in place before PL/Java's own first query: install.sql names this class in
 * {@code java.util.logging.config.class}, and PL/Java sets up logging before anything else.
 */
public final class SafeExit {
    /** To the postmaster, the status of a backend that ended with a FATAL error and left no damage. */
    private static final int FATAL_STATUS = 1;

    private static final String SHUTDOWN = "java.lang.Shutdown";

    public SafeExit() {
        Thread backend = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread("ontograph-exit") {
            @Override
            @SuppressWarnings("removal") // PL/Java's sandbox is the security manager.
            public void run() {
                AccessController.doPrivileged((PrivilegedAction<Boolean>) () -> haltIfInCall(backend));
            }
        });
    }

    private static boolean haltIfInCall(Thread backend) {
        StackTraceElement[] frames = backend.getStackTrace();
        boolean inCall =
                frames.length > 0 && !frames[frames.length - 1].getClassName().equals(SHUTDOWN);
        if (inCall) {
            Runtime.getRuntime().halt(FATAL_STATUS);
        }
        return inCall;
    }
}
