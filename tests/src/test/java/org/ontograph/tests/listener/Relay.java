package org.ontograph.tests.listener;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.ontograph.bolt.BoltListener;
import org.ontograph.cli.postgres.Login;
import org.ontograph.tests.harness.TestServer;

/** Stands between a listener and PostgreSQL, counts their round trips, and can make the server lack a name. */
final class Relay implements AutoCloseable {
    private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getByName(Login.HOST));
    private final AtomicInteger roundTrips = new AtomicInteger();
    private final TestServer server;
    private final String[] lacking;

    /** @param lacking names in the listener's SQL that PostgreSQL is to find unknown */
    Relay(TestServer server, String... lacking) throws IOException {
        this.server = server;
        this.lacking = lacking;
        inBackground(() -> {
            while (true) {
                connect(entrance.accept());
            }
        });
    }

    /** A listener with one backend, which it reaches through here. */
    BoltListener startListener() {
        return BoltListener.start(server.listenerConfig()
                .postgres(Login.HOST, entrance.getLocalPort())
                .sslMode("disable")
                .maxBackends(1)
                .build());
    }

    int roundTrips() {
        return roundTrips.get();
    }

    @Override
    public void close() throws IOException {
        entrance.close();
    }

    private void connect(Socket listener) throws IOException {
        Socket postgres = new Socket(Login.HOST, server.superuser().login().port());
        AtomicBoolean answered = new AtomicBoolean(true);
        copy(listener, postgres, request -> {
            if (answered.getAndSet(false)) {
                roundTrips.incrementAndGet();
            }
            return misspell(request);
        });
        copy(postgres, listener, answer -> {
            answered.set(true);
            return answer;
        });
    }

    private String misspell(String request) {
        String changed = request;
        for (String name : lacking) {
            changed = changed.replace(name, "x" + name.substring(1));
        }
        return changed;
    }

    private static void copy(Socket from, Socket to, UnaryOperator<String> filter) {
        inBackground(() -> {
            try (from;
                    to) {
                to.setTcpNoDelay(true);
                byte[] buffer = new byte[1 << 16];
                for (int size; (size = from.getInputStream().read(buffer)) >= 0; ) {
                    to.getOutputStream()
                            .write(filter.apply(new String(buffer, 0, size, ISO_8859_1))
                                    .getBytes(ISO_8859_1));
                }
            }
        });
    }

    private interface UntilClosed {
        void run() throws IOException;
    }

    private static void inBackground(UntilClosed work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // One side has hung up, which ends the work.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
