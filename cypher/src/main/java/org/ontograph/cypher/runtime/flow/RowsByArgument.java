package org.ontograph.cypher.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.value.Value;

/** Splits a plan's rows into a stream for each argument. Those are asked for in order, and need not be read to their end. */
public final class RowsByArgument {
    private final Rows input;
    private final Arguments arguments;
    private final RowCursor cursor;

    public RowsByArgument(Rows input, Arguments arguments) {
        this.input = input;
        this.cursor = new RowCursor(input);
        this.arguments = arguments;
    }

    public Rows of(int argument) {
        input.skipThrough(argument - 1);
        return () -> {
            List<Value[]> rows = new ArrayList<>();
            while ((rows.isEmpty() ? cursor.hasNext() : cursor.hasBuffered())
                    && arguments.indexOf(cursor.peek()) <= argument) {
                Value[] row = cursor.peek();
                cursor.advance();
                if (arguments.indexOf(row) == argument) {
                    rows.add(row);
                }
            }
            return rows;
        };
    }
}
