package org.ontograph.transfer.copy;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.apache.commons.io.input.NullInputStream;
import org.ontograph.transfer.TransferException;

/** An array of longs, all zero at first, in a temporary file that has no name. */
final class MappedLongs {
    private static final int PIECE_BITS = 27;
    private static final long PIECE = 1L << PIECE_BITS;

    private final long length;
    private final LongBuffer[] pieces;

    MappedLongs(long length) {
        this.length = length;
        pieces = new LongBuffer[(int) ((length + PIECE - 1) >>> PIECE_BITS)];
        try (FileChannel file =
                FileChannel.open(Files.createTempFile("ontograph-import", null), READ, WRITE, DELETE_ON_CLOSE)) {
            // Written out, so that a full disk is an error here and no fault at some later access.
            new NullInputStream(length * Long.BYTES).transferTo(Channels.newOutputStream(file));
            for (int piece = 0; piece < pieces.length; piece++) {
                long first = piece * PIECE;
                pieces[piece] = file.map(
                                FileChannel.MapMode.READ_WRITE,
                                first * Long.BYTES,
                                Math.min(PIECE, length - first) * Long.BYTES)
                        .order(ByteOrder.nativeOrder())
                        .asLongBuffer();
            }
        } catch (IOException e) {
            throw new TransferException("Cannot keep the nodes' ids in the temporary folder: " + e.getMessage(), e);
        }
    }

    long length() {
        return length;
    }

    long get(long index) {
        return pieces[(int) (index >>> PIECE_BITS)].get((int) (index & (PIECE - 1)));
    }

    void set(long index, long value) {
        pieces[(int) (index >>> PIECE_BITS)].put((int) (index & (PIECE - 1)), value);
    }
}
