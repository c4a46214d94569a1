package org.ontograph.packstream;

/** The first byte of an encoded value. A sized marker is followed by those for 16-bit and 32-bit sizes. */
final class Marker {
    static final int TINY_STRING = 0x80;
    static final int TINY_LIST = 0x90;
    static final int TINY_MAP = 0xA0;
    static final int TINY_STRUCTURE = 0xB0;
    static final int NULL = 0xC0;
    static final int FLOAT = 0xC1;
    static final int FALSE = 0xC2;
    static final int TRUE = 0xC3;
    static final int FLOAT_32 = 0xC6;
    static final int INT_8 = 0xC8;
    static final int INT_16 = 0xC9;
    static final int INT_32 = 0xCA;
    static final int INT_64 = 0xCB;
    static final int BYTES_8 = 0xCC;
    static final int STRING_8 = 0xD0;
    static final int LIST_8 = 0xD4;
    static final int MAP_8 = 0xD8;
    static final int UUID = 0xE0;

    /** The largest size that a tiny marker holds in its low bits. */
    static final int TINY_SIZE = 0x0F;

    static final int MIN_TINY_INT = -16;

    private Marker() {}
}
