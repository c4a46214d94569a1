package org.ontograph.cypher.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.value.Value;

/** Splits a plan's rows into a stream for each argument. Those are asked for in order, and need not be read to their end. */
public final class RowsByArgument {
    private final Rows input;
    private final Arguments arguments;
    private List<Value[]> batch = List.of();
    private int position;
    private boolean exhausted;

    public RowsByArgument(Rows input, Arguments arguments) {
        this.input = input;
        this.arguments = arguments;
    }

    public Rows of(int argument) {
        input.skipThrough(argument - 1);
        return () -> {
            List<Value[]> rows = new ArrayList<>();
            while ((position < batch.size() || (rows.isEmpty() && read()))
                    && arguments.indexOf(batch.get(position)) <= argument) {
                Value[] row = batch.get(position++);
                if (arguments.indexOf(row) == argument) {
                    rows.add(row);
                }
            }
            return rows;
        };
    }

    private boolean read() {
        if (!exhausted) {
            batch = input.next();
            position = 0;
            exhausted = batch.isEmpty();
        }
        return !exhausted;
    }
}
