package org.ontograph.pljava;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes a backend that sleeps, be it idle or waiting for a lock, act on a request to cancel or to end.
 *
 * <p>PL/Java replaces PostgreSQL's handlers of those signals with ones that note the request but do not set the latch that
 * the backend sleeps on, and it starts the JVM so that Java cannot replace them again. PostgreSQL's handler of SIGUSR1 is
 * still there, and with nothing pending all it does is set the latch. The JDK's public API raises only signals that Java
 * handles, so install.sql opens the internal one.
 */
final class LatchWaker {
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private LatchWaker() {}

    static void start() throws ReflectiveOperationException {
        Class<?> signals = Class.forName("jdk.internal.misc.Signal");
        int wakeUp = (int) signals.getMethod("getNumber")
                .invoke(signals.getConstructor(String.class).newInstance("USR1"));
        MethodHandle raise = MethodHandles.privateLookupIn(signals, MethodHandles.lookup())
                .findStatic(signals, "raise0", MethodType.methodType(void.class, int.class));
        Thread thread = new Thread(() -> repeat(raise, wakeUp), "ontograph-waker");
        thread.setDaemon(true);
        thread.start();
    }

    private static void repeat(MethodHandle raise, int signal) {
        while (true) {
            LockSupport.parkNanos(PERIOD_NANOS);
            try {
                raise.invokeExact(signal);
            } catch (OutOfMemoryError unused) {
                // A statement has filled the heap, and is about to fail and free it.
            } catch (Throwable e) {
                throw new IllegalStateException("The backend cannot be woken", e);
            }
        }
    }
}
