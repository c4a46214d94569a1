package org.ontograph.engine.wire;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.CheckedResult;
import org.ontograph.engine.wire.Chunk.Progress;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueWriter;

/** A running statement, cut into chunks. All its writes are done before its first row leaves. */
final class OpenStatement {
    private static final int RECORD = 0x71;
    private static final int CHUNK_BYTES = 256 << 10;

    /** Rows that come slowly are sent in smaller chunks, so that the client sees them. */
    private static final long CHUNK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final Notification UNSUPPORTED_TYPE = new Notification(
            "Neo.ClientNotification.Request.UnsupportedType",
            "01N83",
            "Client does not support this type.",
            "This driver has no type for a vector or a UUID in the result, so it got a placeholder. Upgrade it to version 6, or return toFloatList(vector) or toString(uuid).",
            Notification.Severity.WARNING,
            "UNSUPPORTED",
            null);

    private final CheckedResult result;
    private final Dialect dialect;
    private Iterator<Value[]> rows = Collections.emptyIterator();
    private boolean written;
    private boolean ended;
    private boolean wrotePlaceholder;

    OpenStatement(CheckedResult result, Dialect dialect) {
        this.result = result;
        this.dialect = dialect;
    }

    List<String> columns() {
        return result.columns();
    }

    boolean hasEnded() {
        return ended;
    }

    byte[] first(Setting setting, boolean readOnly) {
        boolean writes = result.type() != QueryType.READ && !readOnly;
        boolean rowsCouldOutlastCommit = setting.isBrief() && !result.columns().isEmpty();
        if (writes && (setting.isForReading() || rowsCouldOutlastCommit)) {
            return chunk(new PackWriter(), Progress.RETRY);
        }
        if (result.listsTransactions()) {
            return chunk(new PackWriter(), setting.isBrief() ? Progress.RETRY : Progress.PUBLISH);
        }
        return next(setting.isBrief());
    }

    /** @param last whether the transaction ends with this call, so that all rows must fit */
    byte[] next(boolean last) {
        PackWriter out = new PackWriter();
        if (!written && result.advance()) {
            return chunk(out, Progress.COMMIT);
        }
        written = true;
        ValueWriter values = new ValueWriter(out, dialect);
        long start = System.nanoTime();
        while (out.size() < CHUNK_BYTES) {
            if (!rows.hasNext()) {
                if (!last && out.size() > 0 && System.nanoTime() - start > CHUNK_NANOS) {
                    break;
                }
                rows = result.nextRows().iterator();
                if (!rows.hasNext()) {
                    return chunk(out, Progress.DONE);
                }
            }
            Value[] row = rows.next();
            out.beginMessage(RECORD, 1).beginList(row.length);
            for (Value value : row) {
                values.write(value);
            }
            out.endMessage();
            wrotePlaceholder |= values.wrotePlaceholder();
        }
        return last ? chunk(new PackWriter(), Progress.RETRY) : chunk(out, Progress.MORE);
    }

    byte[] discard() {
        return chunk(new PackWriter(), Progress.DONE);
    }

    void close() {
        result.close();
    }

    private byte[] chunk(PackWriter records, Progress progress) {
        ended = progress == Progress.DONE || progress == Progress.RETRY;
        return Chunk.encode(records, progress, result, wrotePlaceholder ? List.of(UNSUPPORTED_TYPE) : List.of());
    }
}
