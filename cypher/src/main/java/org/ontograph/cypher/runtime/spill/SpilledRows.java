package org.ontograph.cypher.runtime.spill;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Value;

/** Rows of one width that are written to a file, block by block, and then read in the same order. */
public final class SpilledRows {
    private static final int BLOCK_BYTES = 16 << 10;

    private final SpillFile file;
    private final RowWriter writer;
    private final Supplier<RowReader> readers;
    private final LongArrayList positions = new LongArrayList();
    private final IntArrayList lengths = new IntArrayList();

    SpilledRows(SpillFile file, RowWriter writer, Supplier<RowReader> readers) {
        this.file = file;
        this.writer = writer;
        this.readers = readers;
    }

    /** The row stays the caller's. */
    public void add(Value[] row) {
        writer.write(row);
        if (writer.bytes() >= BLOCK_BYTES || writer.rows() == Rows.BATCH) {
            flush();
        }
    }

    public SpilledRows addAll(Rows rows) {
        rows.peek(batch -> batch.forEach(this::add)).exhaust();
        return this;
    }

    /** Ends the writing. */
    public Rows rows() {
        flush();
        RowReader reader = readers.get();
        return new Rows() {
            private int block;

            @Override
            public List<Value[]> next() {
                return block == positions.size()
                        ? List.of()
                        : reader.read(file.read(positions.get(block), lengths.get(block++)));
            }
        };
    }

    private void flush() {
        if (writer.rows() > 0) {
            ByteBuffer block = writer.takeBlock();
            lengths.add(block.remaining());
            positions.add(file.append(block));
        }
    }
}
