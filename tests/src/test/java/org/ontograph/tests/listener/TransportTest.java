package org.ontograph.tests.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.ListenerConfig;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.bolt.support.StartupException;
import org.ontograph.packstream.PackWriter;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCertificate;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class TransportTest {
    @OnBothHosts
    void aListenerWithACertificateSpeaksOnlyTls(TestGraph graph, @TempDir Path folder) throws Exception {
        TestRole owner = graph.server().owner();
        TestCertificate files = TestCertificate.in(folder);
        Config trusting = Drivers.quiet()
                .withEncryption()
                .withTrustStrategy(Config.TrustStrategy.trustCustomCertificateSignedBy(
                        files.certificate().toFile()))
                .build();
        try (BoltListener listener = BoltListener.start(graph.server()
                .listenerConfig()
                .tls(files.certificate(), files.key())
                .build())) {
            Function<String, URI> as = scheme -> URI.create(scheme + "://localhost:" + listener.port());
            try (Driver verified = GraphDatabase.driver(
                            as.apply("neo4j"), AuthTokens.basic(owner.name(), owner.password()), trusting);
                    Driver selfSigned = Drivers.open(as.apply("bolt+ssc"), owner);
                    Driver distrusting = Drivers.open(as.apply("bolt+s"), owner);
                    Driver plain = Drivers.open(as.apply("bolt"), owner)) {
                assertThat(Drivers.number(verified, graph, "RETURN 1")).isOne();
                assertThat(Drivers.number(selfSigned, graph, "RETURN 1")).isOne();
                assertThatThrownBy(distrusting::verifyConnectivity).isInstanceOf(Neo4jException.class);
                assertThatThrownBy(plain::verifyConnectivity).isInstanceOf(Neo4jException.class);
            }
        }
    }

    @Test
    void plainTextIsRefusedOffLoopbackBeforeAnythingIsBound() {
        assertThatThrownBy(() -> BoltListener.start(
                        ListenerConfig.builder().listen("0.0.0.0", 0).build()))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining("--allow-plain-text");
    }

    @Test
    void aBusyPortIsReported() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> BoltListener.start(ListenerConfig.builder()
                            .listen("127.0.0.1", taken.getLocalPort())
                            .build()))
                    .hasMessageContaining("Choose another address");
        }
    }

    @Test
    void aWebSocketCarriesBoltForAllowedOriginsOnly() throws Exception {
        try (BoltListener listener = BoltListener.start(ListenerConfig.builder()
                .listen("127.0.0.1", 0)
                .allowedOrigins(List.of("https://browser.example"))
                .build())) {
            assertThat(greet(listener, "https://browser.example")).contains("Neo4j/");
            assertThat(greet(listener, "http://localhost:7474")).contains("Neo4j/");
            for (String origin : List.of("https://other.example", "http://localhost.other.example", "null")) {
                Throwable refusal =
                        catchThrowable(() -> greet(listener, origin)).getCause();
                assertThat(((WebSocketHandshakeException) refusal).getResponse().statusCode())
                        .isEqualTo(403);
            }
        }
    }

    /** Sends the handshake and HELLO, and gives the reply as text. */
    private static String greet(BoltListener listener, String origin) throws Exception {
        BlockingQueue<String> frames = new LinkedBlockingQueue<>();
        WebSocket socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create("ws://127.0.0.1:" + listener.port()), new WebSocket.Listener() {
                    private final StringBuilder frame = new StringBuilder();

                    @Override
                    public CompletionStage<?> onBinary(WebSocket from, ByteBuffer data, boolean last) {
                        frame.append(UTF_8.decode(data));
                        if (last) {
                            frames.add(frame.toString());
                        }
                        return WebSocket.Listener.super.onBinary(from, data, last);
                    }
                })
                .get();
        socket.sendBinary(ByteBuffer.allocate(20).putInt(0, 0x6060B017).putInt(4, new BoltVersion(5, 4).encode()), true)
                .get();
        frames.poll(60, TimeUnit.SECONDS);
        socket.sendBinary(
                        ByteBuffer.wrap(new PackWriter()
                                .beginMessage(RawClient.HELLO, 1)
                                .beginMap(0)
                                .endMessage()
                                .toByteArray()),
                        true)
                .get();
        String reply = frames.poll(60, TimeUnit.SECONDS);
        socket.abort();
        return reply;
    }
}
