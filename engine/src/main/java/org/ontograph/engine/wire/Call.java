package org.ontograph.engine.wire;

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
                in.readInteger());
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
            long timeoutMillis)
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
                    .toByteArray();
        }
    }

    /** Goes on with the open statement. */
    enum Step implements Call {
        NEXT,
        /** Ends the statement, leaving its other rows unread. */
        DISCARD,
        /** After a rollback: lets go of the open statement, and asks why the last call failed, if it did. */
        RESET;

        @Override
        public byte[] encode() {
            return new PackWriter().writeInteger(ordinal()).toByteArray();
        }
    }
}
