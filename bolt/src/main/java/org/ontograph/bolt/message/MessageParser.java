package org.ontograph.bolt.message;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.ontograph.bolt.message.Message.Signal;
import org.ontograph.bolt.support.Secret;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;

/** Reads a client's messages. */
public final class MessageParser {
    static final int HELLO = 0x01;
    private static final int GOODBYE = 0x02;
    private static final int RESET = 0x0F;
    static final int RUN = 0x10;
    static final int BEGIN = 0x11;
    static final int COMMIT = 0x12;
    static final int ROLLBACK = 0x13;
    private static final int DISCARD = 0x2F;
    static final int PULL = 0x3F;
    private static final int TELEMETRY = 0x54;
    private static final int ROUTE = 0x66;
    static final int LOGON = 0x6A;
    private static final int LOGOFF = 0x6B;

    private static final byte[] ENCODED_COMMIT =
            new PackWriter().beginStructure(COMMIT, 0).toByteArray();

    /** Longer timeouts, which would overflow a deadline, are as good as none. */
    private static final long MAX_TIMEOUT_MILLIS = Duration.ofDays(365).toMillis();

    private final PackReader in;
    private final BoltVersion version;
    private final Dialect dialect;

    private MessageParser(byte[] bytes, BoltVersion version, Dialect dialect) {
        this.in = new PackReader(bytes);
        this.version = version;
        this.dialect = dialect;
    }

    public static Message parse(byte[] bytes, BoltVersion version, Dialect dialect) {
        return new MessageParser(bytes, version, dialect).message();
    }

    public static boolean isReset(byte[] bytes) {
        return hasTag(bytes, RESET);
    }

    public static boolean isBegin(byte[] bytes) {
        return hasTag(bytes, BEGIN);
    }

    public static boolean isCommit(byte[] bytes) {
        return Arrays.equals(bytes, ENCODED_COMMIT);
    }

    public static boolean isFetch(byte[] bytes) {
        return hasTag(bytes, PULL) || hasTag(bytes, DISCARD);
    }

    private static boolean hasTag(byte[] bytes, int tag) {
        return bytes.length > 1 && bytes[1] == tag;
    }

    private Message message() {
        PackReader.Header header = in.beginStructure();
        int tag = header.tag();
        if (header.fields() != fieldsOf(tag)) {
            throw PackReader.malformed(
                    "Bolt %s has no message 0x%02X with %d fields".formatted(version, tag, header.fields()));
        }
        Message message =
                switch (tag) {
                    case HELLO -> hello(fields());
                    case LOGON -> logon(fields());
                    case BEGIN -> new Message.Begin(options(fields()));
                    case RUN -> new Message.Run(in.readString(), parameters(), options(fields()));
                    case PULL, DISCARD -> fetch(tag == DISCARD, fields());
                    case ROUTE -> route();
                    case TELEMETRY -> telemetry();
                    case COMMIT -> Signal.COMMIT;
                    case ROLLBACK -> Signal.ROLLBACK;
                    case RESET -> Signal.RESET;
                    case LOGOFF -> Signal.LOGOFF;
                    default -> Signal.GOODBYE;
                };
        if (in.remaining() > 0) {
            throw PackReader.malformed("it goes on after its last field");
        }
        return message;
    }

    /** Negative for a message that this version lacks. */
    private int fieldsOf(int tag) {
        return switch (tag) {
            case GOODBYE, RESET, COMMIT, ROLLBACK -> 0;
            case HELLO, BEGIN, PULL, DISCARD -> 1;
            case RUN, ROUTE -> 3;
            case LOGOFF -> version.hasLogon() ? 0 : -1;
            case LOGON -> version.hasLogon() ? 1 : -1;
            case TELEMETRY -> version.hasTelemetry() ? 1 : -1;
            default -> -1;
        };
    }

    private Fields fields() {
        return Fields.read(in, dialect);
    }

    private byte[] parameters() {
        return in.readIfNull() ? new PackWriter().beginMap(0).toByteArray() : in.readEncoded();
    }

    private Message hello(Fields fields) {
        boolean utcPatch = version.major() == 4
                && fields.strings("patch_bolt").orElse(List.of()).contains("utc");
        return new Message.Hello(utcPatch, NotificationFilter.of(fields), version.hasLogon() ? null : logon(fields));
    }

    private static Message.Logon logon(Fields fields) {
        return new Message.Logon(
                fields.string("scheme").orElse("none"),
                fields.string("principal").orElse(""),
                new Secret(fields.string("credentials").orElse("")));
    }

    private static TransactionOptions options(Fields fields) {
        long timeout = fields.integer("tx_timeout", 0);
        if (timeout < 0) {
            throw PackReader.malformed("'tx_timeout' is negative");
        }
        return new TransactionOptions(
                fields.string("db").orElse(null),
                fields.string("mode").orElse("w").equals("r"),
                Math.min(timeout, MAX_TIMEOUT_MILLIS),
                fields.strings("bookmarks").orElse(List.of()),
                fields.get("tx_metadata", MapValue.class).orElse(MapValue.EMPTY),
                fields.string("imp_user").orElse(null),
                NotificationFilter.of(fields));
    }

    private static Message fetch(boolean discard, Fields fields) {
        long count = fields.integer("n", Message.Fetch.DEFAULT);
        if (count < 1 && count != Message.Fetch.DEFAULT) {
            throw PackReader.malformed("'n' must be positive, or -1 for all records");
        }
        return new Message.Fetch(discard, count, fields.integer("qid", Message.Fetch.DEFAULT));
    }

    private Message route() {
        Fields context = fields();
        in.readEncoded();
        return new Message.Route(
                context.string("address").orElse(null), fields().string("db").orElse(null));
    }

    private Message telemetry() {
        in.readInteger();
        return Signal.TELEMETRY;
    }
}
