package org.ontograph.packstream;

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
            size = (bytes[position] & 0xFF) << 8 | (bytes[position + 1] & 0xFF);
            position += HEADER_BYTES + size;
        } while (size != 0);
        return position;
    }
}
