package org.ontograph.engine.wire;

import org.ontograph.commands.server.ServerIdentity;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;

/** What the listener asks of the engine. */
public sealed interface Call {
    byte[] encode();

    static Call decode(byte[] bytes) {
        PackReader in = new PackReader(bytes);
        if (in.peek() == PackReader.Type.INTEGER) {
            return Step.values()[(int) in.readInteger()];
        }
        return new Run(
                in.readString(),
                in.readString(),
                in.readEncoded(),
                Dialect.values()[(int) in.readInteger()],
                Setting.values()[(int) in.readInteger()],
                in.readBoolean(),
                in.readInteger(),
                new ServerIdentity(in.readString(), in.readString(), in.readString()));
    }

    /**
     * Starts a statement, in place of any that is still open.
     *
     * @param parameters a map, as the client encoded it
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Run(
            String graph,
            String statement,
            byte[] parameters,
            Dialect dialect,
            Setting setting,
            boolean readOnly,
            long timeoutMillis,
            ServerIdentity server)
            implements Call {
        @Override
        public byte[] encode() {
            return new PackWriter()
                    .writeString(graph)
                    .writeString(statement)
                    .writeEncoded(parameters, 0, parameters.length)
                    .writeInteger(dialect.ordinal())
                    .writeInteger(setting.ordinal())
                    .writeBoolean(readOnly)
                    .writeInteger(timeoutMillis)
                    .writeString(server.homeGraph())
                    .writeString(server.version())
                    .writeString(server.edition())
                    .toByteArray();
        }
    }

    /** Goes on with the open statement, or asks about the engine. */
    enum Step implements Call {
        NEXT,
        /** Ends the statement, leaving its other rows unread. */
        DISCARD,
        /** After a rollback: lets go of the open statement, and asks why the last call failed, if it did. */
        RESET,
        /** Asks how many processors the engine's machine has. The answer is one integer. */
        COUNT_PROCESSORS;

        @Override
        public byte[] encode() {
            return new PackWriter().writeInteger(ordinal()).toByteArray();
        }
    }
}
