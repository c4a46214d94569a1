package org.ontograph.cypher.runtime.spill;

import java.util.List;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Value;

/** Takes all its input before a row goes on. What memory does not hold waits on disk. */
public final class Buffering implements Operator {
    @Override
    public Rows open(Rows input, Arguments arguments) {
        return Rows.deferred(() -> {
            RowBuffer first = new RowBuffer(arguments);
            for (List<Value[]> batch = input.next(); !batch.isEmpty(); batch = input.next()) {
                batch.forEach(first::add);
                if (SpillBudget.isSpent(first.held(), arguments.execution().guard())) {
                    SpillFile file = new SpillFile(arguments);
                    SpilledRows run = file.newRun().addAll(Rows.of(first.takeAll()));
                    first.rows().clear();
                    return run.addAll(input).rows().atEnd(file::close);
                }
            }
            return Rows.of(first.rows());
        });
    }
}
