package org.ontograph.cypher.runtime.spill;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Value;

/** Rows that are first all gathered and then read once, in order. What memory does not hold waits on disk. */
public final class SpillingBuffer {
    private final Arguments arguments;
    private final RowBuffer inMemory;
    private @Nullable Spilled onDisk;

    private record Spilled(SpillFile file, SpilledRows run) {}

    public SpillingBuffer(Arguments arguments) {
        this.arguments = arguments;
        this.inMemory = new RowBuffer(arguments);
    }

    public void add(Value[] row) {
        if (onDisk != null) {
            onDisk.run().add(row);
            return;
        }
        inMemory.add(row);
        if (SpillBudget.isSpent(inMemory.held(), arguments.execution().guard())) {
            SpillFile file = new SpillFile(arguments);
            onDisk = new Spilled(file, file.newRun().addAll(Rows.of(inMemory.takeAll())));
            inMemory.rows().clear();
        }
    }

    /** Ends the gathering. */
    public Rows rows() {
        return onDisk == null ? Rows.of(inMemory.rows()) : onDisk.run().rows().atEnd(onDisk.file()::close);
    }
}
