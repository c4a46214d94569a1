package org.ontograph.store.packed;

import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.value.EntityValue;

/** Scans a table in the order of its ids, until the scan has earned the parts that let it go on in memory. */
final class HandoverCursor<T extends EntityValue> implements Cursor<T> {
    private final LongFunction<Optional<Cursor<T>>> packedFrom;
    private Cursor<T> source;
    private boolean isHandedOver;
    private long nextId;

    /** @param packedFrom the rest of the scan from an id on, once the parts allow it */
    HandoverCursor(Cursor<T> table, LongFunction<Optional<Cursor<T>>> packedFrom) {
        source = table;
        this.packedFrom = packedFrom;
    }

    @Override
    public List<T> next() {
        if (!isHandedOver) {
            packedFrom.apply(nextId).ifPresent(packed -> {
                source = packed;
                isHandedOver = true;
            });
        }
        List<T> batch = source.next();
        if (batch.isEmpty()) {
            isHandedOver = true;
        } else {
            nextId = batch.get(batch.size() - 1).id() + 1;
        }
        return batch;
    }
}
