package org.ontograph.store.packed.part;

import com.carrotsearch.hppc.IntArrayList;
import java.nio.ByteBuffer;
import org.ontograph.store.codec.BinaryWriter;

/** Finds the records of a part that has one, of any size, for some offsets. It stands after them, with its length last. */
final class SparseIndex {
    static final int NONE = -1;

    private final ByteBuffer bytes;
    private final int length;
    private final int start;

    SparseIndex(ByteBuffer bytes) {
        this.bytes = bytes;
        length = bytes.getInt(bytes.limit() - Integer.BYTES);
        start = bytes.limit() - Integer.BYTES * (length + 1);
    }

    int position(int offset) {
        return offset < length ? bytes.getInt(start + Integer.BYTES * offset) - 1 : NONE;
    }

    static final class Writer {
        private final BinaryWriter out = new BinaryWriter();
        private final IntArrayList positions = new IntArrayList();

        /** For what comes before the records. */
        BinaryWriter header() {
            return out;
        }

        /** Starts the record of an offset. */
        BinaryWriter at(int offset) {
            positions.resize(Math.max(positions.size(), offset + 1));
            positions.set(offset, out.position() + 1);
            return out;
        }

        ByteBuffer finish() {
            for (int offset = 0; offset < positions.size(); offset++) {
                out.putInt(positions.get(offset));
            }
            return out.putInt(positions.size()).finish();
        }
    }
}
