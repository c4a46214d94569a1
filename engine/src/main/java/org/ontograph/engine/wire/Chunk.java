package org.ontograph.engine.wire;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.result.Result;
import org.ontograph.engine.CheckedResult;
import org.ontograph.engine.DeferredWork;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;

/**
 * The engine's answer to a call: some rows, and how the statement stands after them.
 *
 * @param bytes from the start to {@code recordsEnd}, framed RECORD messages that are ready for the client
 * @param summary present when the progress is {@link Progress#DONE}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Chunk(
        byte[] bytes,
        int recordsEnd,
        Progress progress,
        QueryType type,
        List<String> columns,
        DeferredWork leftovers,
        Result.@Nullable Summary summary) {
    public enum Progress {
        /** There may be more rows. */
        MORE,
        /** The statement goes on once the listener has committed. */
        COMMIT,
        /** The statement goes on once the listener has published its transactions, which it lists. */
        PUBLISH,
        /** The statement changed nothing, and must be run again in an open setting that fits its type. */
        RETRY,
        DONE
    }

    /** The rows come first, so that they are written in place; the last four bytes say where they end. */
    static byte[] encode(PackWriter records, Progress progress, CheckedResult result, List<Notification> ofTheWire) {
        DeferredWork leftovers = result.leftovers();
        byte[] recordsEnd =
                ByteBuffer.allocate(Integer.BYTES).putInt(records.size()).array();
        records.writeInteger(progress.ordinal())
                .writeInteger(result.type().ordinal())
                .writeStrings(result.columns())
                .writeBoolean(leftovers.hasVectorIndex())
                .writeStrings(progress == Progress.DONE ? leftovers.missedParts() : List.of());
        if (progress == Progress.DONE) {
            SummaryCodec.write(result.summary().with(ofTheWire), records);
        }
        return records.writeEncoded(recordsEnd, 0, recordsEnd.length).toByteArray();
    }

    public static Chunk decode(byte[] bytes) {
        int recordsEnd = ByteBuffer.wrap(bytes).getInt(bytes.length - Integer.BYTES);
        PackReader in = new PackReader(bytes, recordsEnd);
        Progress progress = Progress.values()[(int) in.readInteger()];
        QueryType type = QueryType.values()[(int) in.readInteger()];
        List<String> columns = in.readStrings();
        DeferredWork leftovers = new DeferredWork(in.readBoolean(), in.readStrings());
        return new Chunk(
                bytes,
                recordsEnd,
                progress,
                type,
                columns,
                leftovers,
                progress == Progress.DONE ? SummaryCodec.read(in) : null);
    }
}
