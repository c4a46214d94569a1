package org.ontograph.cypher.routine;

import java.util.Iterator;
import java.util.List;
import org.ontograph.cypher.value.Value;

/** A procedure. One without columns passes each input row on. */
public record Procedure(
        String name, String description, Mode mode, List<Field> parameters, List<Field> columns, Body body) {
    /** What a call may change. */
    public enum Mode {
        READ,
        DBMS,
        WRITE,
        SCHEMA
    }

    /** A body gets every argument, defaults filled in and types checked, and gives one value a column. */
    public sealed interface Body {}

    @FunctionalInterface
    public non-sealed interface PerRow extends Body {
        List<Value[]> call(Value[] arguments, QueryContext context);
    }

    /** Takes the arguments of many rows at once, and gives the results of each. */
    @FunctionalInterface
    public non-sealed interface Batched extends Body {
        List<List<Value[]>> callAll(List<Value[]> rows, QueryContext context);
    }

    /** Gives each row's results in descending order of the last column, so that a LIMIT can spare it the rest. */
    @FunctionalInterface
    public interface Ranked extends Batched {
        /** @param wanted how many of each row's results are enough */
        List<List<Value[]>> callBest(List<Value[]> rows, int wanted, QueryContext context);

        @Override
        default List<List<Value[]>> callAll(List<Value[]> rows, QueryContext context) {
            return callBest(rows, Integer.MAX_VALUE, context);
        }
    }

    /** Makes its rows as they are read, and of each only the columns that the call yields. */
    @FunctionalInterface
    public non-sealed interface Lazy extends Body {
        Iterator<LazyRow> call(Value[] arguments, QueryContext context);
    }

    @FunctionalInterface
    public interface LazyRow {
        Value get(int column);
    }

    /** Works in steps, with a commit after each where the statement runs in its own transaction. */
    @FunctionalInterface
    public non-sealed interface Stepwise extends Body {
        Steps start(Value[] arguments, QueryContext context);
    }

    public interface Steps {
        /** Does one step's work; false when none was left. No cursor may stay open between steps. */
        boolean step();

        List<Value[]> result();
    }
}
