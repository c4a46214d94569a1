package org.ontograph.cypher.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** One run of a plan: the rows that it runs for, and the memory that its operators hold. */
public final class Arguments implements MemoryAccount, AutoCloseable {
    private final List<Value[]> originals;
    private final int slot;
    private final Execution execution;

    /** The run that this one is nested in, which gives this one's memory back if it stops reading early. */
    private final @Nullable Arguments outer;

    private long held;

    Arguments(List<Value[]> originals, int slot, Execution execution, @Nullable Arguments outer) {
        this.outer = outer;
        this.originals = originals;
        this.slot = slot;
        this.execution = execution;
    }

    public Execution execution() {
        return execution;
    }

    public int size() {
        return originals.size();
    }

    /** Which argument a row of the plan came from. */
    public int indexOf(Value[] row) {
        return originals.size() == 1 ? 0 : (int) ((IntegerValue) row[slot]).value();
    }

    /** The caller's own row, which the plan never touches. */
    public Value[] original(int index) {
        return originals.get(index);
    }

    /** A row of the plan that has only the argument's variables. */
    public Value[] newRow(int index) {
        Value[] row = originals.get(index).clone();
        row[slot] = new IntegerValue(index);
        return row;
    }

    Rows rows() {
        List<Value[]> rows = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            rows.add(newRow(i));
        }
        return Rows.of(rows);
    }

    @Override
    public void reserve(long bytes) {
        execution.guard().reserve(bytes);
        account(bytes);
    }

    /** Takes over memory that something else has reserved. */
    public void adopt(long bytes) {
        account(bytes);
    }

    @Override
    public void release(long bytes) {
        execution.guard().release(bytes);
        account(-bytes);
    }

    private void account(long change) {
        for (Arguments run = this; run != null; run = run.outer) {
            run.held += change;
        }
    }

    /** The same rows, closing this at their end. */
    public Rows closing(Rows rows) {
        return new Rows.Forwarding(rows) {
            @Override
            public List<Value[]> next() {
                List<Value[]> batch = rows.next();
                if (batch.isEmpty()) {
                    close();
                }
                return batch;
            }

            /** The caller counts other arguments than these. */
            @Override
            public void skipThrough(int argument) {}
        };
    }

    @Override
    public void close() {
        release(held);
    }
}
