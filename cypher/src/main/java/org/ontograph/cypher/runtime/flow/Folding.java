package org.ontograph.cypher.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.ontograph.cypher.value.Value;

/** Folds the rows of each argument, also of one that has none, into other rows. */
public final class Folding implements Rows {
    public interface Fold {
        /** Takes a row; false if no further row can change the result. */
        boolean add(Value[] row);

        Rows finish();
    }

    private final Rows input;
    private final Arguments arguments;
    private final IntFunction<Fold> start;
    private final RowCursor cursor;
    private int argument;
    private Rows ready = List::of;
    private List<Value[]> output = List.of();
    private int given;

    /** @param start gives the fold for the argument with an index */
    public Folding(Rows input, Arguments arguments, IntFunction<Fold> start) {
        this.input = input;
        this.cursor = new RowCursor(input);
        this.arguments = arguments;
        this.start = start;
    }

    @Override
    public List<Value[]> next() {
        List<Value[]> folded = new ArrayList<>();
        while (folded.size() < BATCH && (given < output.size() || readOutput(folded.isEmpty()))) {
            folded.add(output.get(given++));
        }
        return folded;
    }

    /** Small folds share a batch. A fold's further rows may be large ones from disk, so they begin a batch of their own. */
    private boolean readOutput(boolean startsBatch) {
        given = 0;
        output = ready.next();
        if (!output.isEmpty()) {
            return startsBatch;
        }
        ready = List::of;
        while (output.isEmpty() && argument < arguments.size()) {
            Fold fold = start.apply(argument);
            feed(fold);
            argument++;
            ready = fold.finish();
            output = ready.next();
        }
        return !output.isEmpty();
    }

    private void feed(Fold fold) {
        while (cursor.hasNext()) {
            Value[] row = cursor.peek();
            int index = arguments.indexOf(row);
            if (index > argument) {
                return;
            }
            cursor.advance();
            if (index == argument && !fold.add(row)) {
                input.skipThrough(argument);
                return;
            }
        }
    }
}
