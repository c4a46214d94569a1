package org.ontograph.cypher.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Value;

/** Multiplies each row by its matches, in the order of the rows. */
public final class Fanout implements Rows {
    /** Finds the matches of a batch of rows. */
    @FunctionalInterface
    public interface Finder {
        /** Does what the rows can share, and gives the way to the matches of each; that is asked in order. */
        IntFunction<Matches> prepare(List<Value[]> batch);
    }

    /** How much larger each batch is than the last, once few rows were expected and they were not enough. */
    private static final int GROWTH = 4;

    private final Rows input;
    private final Arguments arguments;
    private final Finder finder;
    private List<Value[]> batch = List.of();
    private IntFunction<Matches> prepared = index -> Matches.NONE;
    private int position;
    private Value[] row = {};
    private Matches matches = Matches.NONE;
    private int skipped = -1;
    private int batchSize = BATCH;
    private BooleanSupplier stops = () -> false;

    public Fanout(Rows input, Arguments arguments, Finder finder) {
        this.input = input;
        this.arguments = arguments;
        this.finder = finder;
    }

    /** For matches that gain nothing from being found together. */
    public static Fanout perRow(Rows input, Arguments arguments, Function<Value[], Matches> finder) {
        return new Fanout(input, arguments, batch -> index -> finder.apply(batch.get(index)));
    }

    /** The same rows up to a point, and from there those that another operator makes of the input that is left. */
    public Rows stoppingWhen(BooleanSupplier condition, Function<Rows, Rows> successor) {
        stops = condition;
        Rows rest = Rows.deferred(() -> condition.getAsBoolean()
                ? successor.apply(Rows.concat(List.of(Rows.of(batch.subList(position, batch.size())), input)))
                : List::of);
        return Rows.concat(List.of(this, rest));
    }

    @Override
    public List<Value[]> next() {
        Guard guard = arguments.execution().guard();
        List<Value[]> rows = new ArrayList<>();
        do {
            guard.poll();
            fill(rows);
        } while (rows.size() < batchSize && !stops.getAsBoolean() && nextRow(rows.isEmpty()));
        batchSize = Math.min(BATCH, GROWTH * batchSize);
        return rows;
    }

    @Override
    public void expectFew(long rows) {
        batchSize = (int) Math.max(1, Math.min(BATCH, rows));
        input.expectFew(rows);
    }

    private void fill(List<Value[]> rows) {
        Matches current = matches;
        Value[] source = row;
        while (rows.size() < batchSize && current.next()) {
            rows.add(source.clone());
        }
    }

    private boolean nextRow(boolean mayRead) {
        matches = Matches.NONE;
        if (position == batch.size()) {
            if (!mayRead) {
                return false;
            }
            batch = input.next();
            position = 0;
            if (batch.isEmpty()) {
                return false;
            }
            prepared = finder.prepare(batch);
        }
        row = batch.get(position++);
        if (skipped < 0 || arguments.indexOf(row) > skipped) {
            matches = prepared.apply(position - 1);
        }
        return true;
    }

    @Override
    public void skipThrough(int argument) {
        skipped = argument;
        if (row.length > 0 && arguments.indexOf(row) <= argument) {
            matches = Matches.NONE;
        }
        input.skipThrough(argument);
    }
}
