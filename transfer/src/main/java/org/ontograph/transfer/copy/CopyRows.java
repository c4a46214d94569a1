package org.ontograph.transfer.copy;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.ontograph.store.sql.SqlErrors;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.core.Oid;

/** A batch of rows for some columns of one table, in COPY's binary format. */
final class CopyRows {
    private static final int FULL = 4 << 20;
    private static final byte[] SIGNATURE = {'P', 'G', 'C', 'O', 'P', 'Y', '\n', -1, '\r', '\n', 0};
    private static final int JSONB_VERSION = 1;
    private static final int END = -1;

    private final String table;
    private final List<String> columns;
    private final ByteBuf bytes = Unpooled.buffer();
    private boolean isEmpty = true;

    CopyRows(String table, List<String> columns) {
        this.table = table;
        this.columns = columns;
        bytes.writeBytes(SIGNATURE).writeInt(0).writeInt(0);
    }

    String table() {
        return table;
    }

    String columnList() {
        return String.join(", ", columns);
    }

    boolean isEmpty() {
        return isEmpty;
    }

    boolean isFull() {
        return bytes.writerIndex() >= FULL;
    }

    /** An empty batch for the same columns. */
    CopyRows next() {
        return new CopyRows(table, columns);
    }

    /** Begins a row, whose first column is an id. */
    CopyRows row(long id) {
        isEmpty = false;
        bytes.writeShort(columns.size());
        return int8(id);
    }

    CopyRows int8(long value) {
        bytes.writeInt(Long.BYTES).writeLong(value);
        return this;
    }

    CopyRows text(String value) {
        int field = beginField();
        ByteBufUtil.writeUtf8(bytes, value);
        return endField(field);
    }

    CopyRows jsonb(String json) {
        int field = beginField();
        ByteBufUtil.writeUtf8(bytes.writeByte(JSONB_VERSION), json);
        return endField(field);
    }

    CopyRows texts(List<String> values) {
        int field = beginArray(Oid.TEXT, values.size());
        values.forEach(this::text);
        return endField(field);
    }

    CopyRows floats(double[] values) {
        int field = beginArray(Oid.FLOAT8, values.length);
        for (double value : values) {
            bytes.writeInt(Double.BYTES).writeDouble(value);
        }
        return endField(field);
    }

    /**
     * Sends the batch, which is then used up.
     *
     * @param freeze whether the rows are written as if vacuumed, which only a table of this transaction's own allows
     */
    void copyInto(String target, Connection connection, boolean freeze) {
        bytes.writeShort(END);
        try {
            CopyIn copy = connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("COPY %s (%s) FROM STDIN (FORMAT binary, FREEZE %s)"
                            .formatted(target, columnList(), freeze));
            copy.writeToCopy(bytes.array(), bytes.arrayOffset(), bytes.writerIndex());
            copy.endCopy();
        } catch (SQLException failure) {
            throw SqlErrors.translate(failure);
        }
    }

    private int beginArray(int elementType, int size) {
        int field = beginField();
        // One dimension, no nulls, and subscripts from 1.
        bytes.writeInt(1).writeInt(0).writeInt(elementType).writeInt(size).writeInt(1);
        return field;
    }

    private int beginField() {
        return bytes.writeInt(0).writerIndex();
    }

    private CopyRows endField(int start) {
        bytes.setInt(start - Integer.BYTES, bytes.writerIndex() - start);
        return this;
    }
}
