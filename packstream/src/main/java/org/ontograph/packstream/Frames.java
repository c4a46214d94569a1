package org.ontograph.packstream;

import java.io.ByteArrayOutputStream;

/** Bolt's framing: a message is a run of frames, each with a 16-bit size before it, and ends in an empty one. */
public final class Frames {
    public static final int HEADER_BYTES = 2;
    static final int MAX_BYTES = 0xFFFF;

    private Frames() {}

    /** The position after the framed message that starts at a position. */
    public static int endOfMessage(byte[] bytes, int start) {
        int position = start;
        int size;
        do {
            size = sizeAt(bytes, position);
            position += HEADER_BYTES + size;
        } while (size != 0);
        return position;
    }

    /** The framed message that starts at a position, without its framing. */
    public static byte[] payload(byte[] bytes, int start) {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        for (int frame = start; sizeAt(bytes, frame) > 0; frame += HEADER_BYTES + sizeAt(bytes, frame)) {
            message.write(bytes, frame + HEADER_BYTES, sizeAt(bytes, frame));
        }
        return message.toByteArray();
    }

    private static int sizeAt(byte[] bytes, int position) {
        return (bytes[position] & 0xFF) << 8 | (bytes[position + 1] & 0xFF);
    }
}
