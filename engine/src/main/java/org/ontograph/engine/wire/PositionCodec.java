package org.ontograph.engine.wire;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Position;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;

/** Carries the place in a statement that a failure or a notification points at. */
final class PositionCodec {
    private PositionCodec() {}

    static void write(@Nullable Position position, PackWriter out) {
        if (position == null) {
            out.writeNull();
        } else {
            out.writeInteger(position.offset()).writeInteger(position.line()).writeInteger(position.column());
        }
    }

    static @Nullable Position read(PackReader in) {
        return in.readIfNull()
                ? null
                : new Position((int) in.readInteger(), (int) in.readInteger(), (int) in.readInteger());
    }
}
