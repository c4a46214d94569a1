package org.ontograph.bolt.message;

import org.ontograph.bolt.support.Secret;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueWriter;

/** Writes a client's messages, without framing, for a client inside the listener. */
public final class Requests {
    public static final BoltVersion VERSION = new BoltVersion(6, 1);

    private Requests() {}

    public static byte[] hello() {
        return message(MessageParser.HELLO, MapValue.EMPTY);
    }

    public static byte[] logon(String role, Secret password) {
        return message(
                MessageParser.LOGON,
                new Metadata()
                        .with("scheme", "basic")
                        .with("principal", role)
                        .with("credentials", password.value())
                        .toValue());
    }

    public static byte[] begin(MapValue options) {
        return message(MessageParser.BEGIN, options);
    }

    public static byte[] run(String statement, MapValue parameters, MapValue options) {
        return message(MessageParser.RUN, new StringValue(statement), parameters, options);
    }

    public static byte[] pullAll() {
        return message(MessageParser.PULL, MapValue.EMPTY);
    }

    public static byte[] commit() {
        return message(MessageParser.COMMIT);
    }

    public static byte[] rollback() {
        return message(MessageParser.ROLLBACK);
    }

    private static byte[] message(int tag, Value... fields) {
        PackWriter out = new PackWriter().beginStructure(tag, fields.length);
        ValueWriter values = new ValueWriter(out, VERSION.dialect(false));
        for (Value field : fields) {
            values.write(field);
        }
        return out.toByteArray();
    }
}
