package org.ontograph.tests.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueReader;
import org.ontograph.packstream.ValueWriter;
import org.ontograph.tests.harness.TestRole;

/** Speaks Bolt message by message, for what no driver can be made to send. */
final class RawClient implements AutoCloseable {
    static final int HELLO = 0x01;
    static final int RESET = 0x0F;
    static final int RUN = 0x10;
    static final int BEGIN = 0x11;
    static final int COMMIT = 0x12;
    static final int DISCARD = 0x2F;
    static final int PULL = 0x3F;
    static final int TELEMETRY = 0x54;
    static final int ROUTE = 0x66;
    static final int LOGON = 0x6A;
    static final int LOGOFF = 0x6B;
    static final int SUCCESS = 0x70;
    static final int RECORD = 0x71;
    static final int IGNORED = 0x7E;
    static final int FAILURE = 0x7F;

    private final Socket socket;
    private final DataInputStream in;
    private final BoltVersion version;
    private PackWriter pending = new PackWriter();
    private int keepAlives;

    record Reply(int tag, byte[] bytes) {
        /** Reads the one field that the reply has. */
        PackReader field() {
            return new PackReader(bytes, 2);
        }

        Value value() {
            return new ValueReader(field(), Dialect.BOLT_5, Long.MAX_VALUE).read();
        }

        MapValue metadata() {
            return (MapValue) value();
        }
    }

    RawClient(URI listener, BoltVersion version) throws IOException {
        this.version = version;
        socket = new Socket(listener.getHost(), listener.getPort());
        socket.setSoTimeout(90_000);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        write(ByteBuffer.allocate(20)
                .putInt(0x6060B017)
                .putInt(version.encode())
                .array());
        if (in.readInt() != version.encode()) {
            throw new EOFException("The listener does not speak " + version);
        }
    }

    static RawClient loggedIn(URI listener, TestRole role) throws IOException {
        RawClient client = new RawClient(listener, new BoltVersion(5, 4));
        client.logIn(role);
        return client;
    }

    static Map<String, String> credentials(TestRole role) {
        return Map.of("scheme", "basic", "principal", role.name(), "credentials", role.password());
    }

    static Value valueOf(Object plain) {
        if (plain instanceof Map<?, ?> map) {
            return new MapValue(map.entrySet().stream()
                    .collect(Collectors.toMap(entry -> (String) entry.getKey(), entry -> valueOf(entry.getValue()))));
        }
        if (plain instanceof List<?> list) {
            return new ListValue(list.stream().map(RawClient::valueOf).toList());
        }
        return plain instanceof Number number ? new IntegerValue(number.longValue()) : new StringValue((String) plain);
    }

    /** Gives the reply to HELLO. */
    MapValue logIn(TestRole role) throws IOException {
        MapValue greeting =
                add(HELLO, version.hasLogon() ? Map.of() : credentials(role)).success();
        if (version.hasLogon()) {
            add(LOGON, credentials(role)).success();
        }
        return greeting;
    }

    /** Queues a message, which leaves with the others when a reply is next awaited. */
    RawClient add(int tag, Object... fields) {
        ValueWriter values = new ValueWriter(pending.beginMessage(tag, fields.length), Dialect.BOLT_5);
        Stream.of(fields).map(RawClient::valueOf).forEach(values::write);
        pending.endMessage();
        return this;
    }

    RawClient run(String graph, String statement) {
        return add(RUN, statement, Map.of(), Map.of("db", graph));
    }

    RawClient pullAll() {
        return add(PULL, Map.of("n", -1));
    }

    /** Begins a transaction, runs a statement without rows in it, and leaves it open. */
    void beginWith(String graph, String statement) throws IOException {
        add(BEGIN, Map.of("db", graph)).run(graph, statement).pullAll();
        for (int i = 0; i < 3; i++) {
            success();
        }
    }

    void flush() throws IOException {
        write(pending.toByteArray());
        pending = new PackWriter();
    }

    void write(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    Reply receive() throws IOException {
        flush();
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        int size = in.readUnsignedShort();
        for (; size == 0; size = in.readUnsignedShort()) {
            keepAlives++;
        }
        for (; size > 0; size = in.readUnsignedShort()) {
            message.write(in.readNBytes(size));
        }
        byte[] bytes = message.toByteArray();
        return new Reply(bytes[1], bytes);
    }

    Reply receive(int tag) throws IOException {
        Reply reply = receive();
        assertThat(reply.tag()).as(() -> new String(reply.bytes(), UTF_8)).isEqualTo(tag);
        return reply;
    }

    MapValue success() throws IOException {
        return receive(SUCCESS).metadata();
    }

    /** The code and the message of the failure that comes next. */
    String failure() throws IOException {
        MapValue failure = receive(FAILURE).metadata();
        return ((StringValue) failure.get("code")).value() + ": " + ((StringValue) failure.get("message")).value();
    }

    /** How many empty frames came between the replies so far. */
    int keepAlives() {
        return keepAlives;
    }

    boolean isClosedByListener() throws IOException {
        return in.read() < 0;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
