package org.ontograph.cypher.runtime.expression;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** Builds a list that must fit the statement's memory while it grows. Whoever keeps the list accounts for it later. */
final class ListBuilder {
    private final Guard guard;
    private final List<Value> elements = new ArrayList<>();
    private long bytes;

    ListBuilder(Guard guard) {
        this.guard = guard;
    }

    void add(Value element) {
        bytes += Integer.BYTES + Footprint.of(element);
        guard.require(bytes);
        elements.add(element);
    }

    ListValue build() {
        return new ListValue(elements);
    }
}
