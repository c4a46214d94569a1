package org.ontograph.algorithms.catalog;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.ValueReader;

/** Reads what a {@link PartWriter} laid out, in the same order, without copying the arrays. */
final class PartReader {
    private final ByteBuffer content;
    private final MapValue header;
    private int position;

    PartReader(ByteBuffer content) {
        this.content = content;
        ByteBuffer packed = next();
        byte[] bytes = new byte[packed.limit()];
        packed.get(bytes);
        header = new ValueReader(new PackReader(bytes), Dialect.BOLT_5, Long.MAX_VALUE).readMap();
    }

    MapValue header() {
        return header;
    }

    ByteBuffer next() {
        int length = (int) content.getLong(position);
        ByteBuffer array = content.slice(position + Long.BYTES, length).order(ByteOrder.nativeOrder());
        position += Long.BYTES + (int) PartWriter.padded(length);
        return array;
    }
}
