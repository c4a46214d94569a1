package org.ontograph.cypher.runtime.spill;

import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;

/** Takes all its input before a row goes on. */
public final class Buffering implements Operator {
    @Override
    public Rows open(Rows input, Arguments arguments) {
        return Rows.deferred(() -> {
            SpillingBuffer buffer = new SpillingBuffer(arguments);
            input.peek(batch -> batch.forEach(buffer::add)).exhaust();
            return buffer.rows();
        });
    }
}
