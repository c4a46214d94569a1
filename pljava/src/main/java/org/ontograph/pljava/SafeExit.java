package org.ontograph.pljava;

import java.security.AccessController;
import java.security.PrivilegedAction;
import java.sql.SQLException;
import java.util.concurrent.Semaphore;

/**
 * Keeps a backend that is told to end in the middle of a Java call from restarting the whole cluster.
 *
 * <p>PostgreSQL then exits from inside that call, PL/Java destroys the JVM, and before Java 20 that aborts the process if
 * Java frames are still on the stack. So in that case a shutdown hook halts the JVM first, which ends the backend
 * normally.
 */
final class SafeExit {
    /** To the postmaster, the status of a backend that ended with a FATAL error and left no damage. */
    private static final int FATAL_STATUS = 1;

    private static final String SHUTDOWN = "java.lang.Shutdown";

    private static boolean installed;

    private SafeExit() {}

    interface Call<T> {
        T run() throws SQLException;
    }

    static void install() {
        Thread backend = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread("ontograph-exit") {
            @Override
            @SuppressWarnings("removal") // PL/Java's sandbox is the security manager.
            public void run() {
                AccessController.doPrivileged((PrivilegedAction<Boolean>) () -> haltIfInCall(backend));
            }
        });
        installed = true;
    }

    static boolean isInstalled() {
        return installed;
    }

    /**
     * Runs a call. A JVM that something else started before the engine's jars were on disk, as a restore does, has no hook
     * and may not add one. There a thread outlives the call's frames: the JVM is not destroyed while it runs, and PL/Java
     * gives up after five seconds and ends the backend normally.
     */
    static <T> T guard(Call<T> call) throws SQLException {
        if (installed) {
            return call.run();
        }
        Semaphore returned = new Semaphore(0);
        Thread keeper = new Thread(returned::acquireUninterruptibly, "ontograph-call");
        keeper.setDaemon(false);
        keeper.start();
        try {
            return call.run();
        } finally {
            returned.release();
        }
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
