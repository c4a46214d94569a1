package org.ontograph.cypher.runtime.flow;

import java.util.List;
import org.ontograph.cypher.value.Value;

/** Reads batches a row at a time. */
public final class RowCursor {
    private final Rows input;
    private List<Value[]> batch = List.of();
    private int position;
    private boolean isExhausted;

    public RowCursor(Rows input) {
        this.input = input;
    }

    /** Whether the batch that was read last has a row left. */
    public boolean hasBuffered() {
        return position < batch.size();
    }

    /** Whether there is another row, for which the next batch may have to be read. */
    public boolean hasNext() {
        if (!hasBuffered() && !isExhausted) {
            batch = input.next();
            position = 0;
            isExhausted = batch.isEmpty();
        }
        return !isExhausted;
    }

    public Value[] peek() {
        return batch.get(position);
    }

    public void advance() {
        position++;
    }
}
