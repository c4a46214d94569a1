package org.ontograph.cypher.value;

import java.time.LocalDate;

public record DateValue(LocalDate value) implements TemporalValue {

    @Override
    public Kind kind() {
        return Kind.DATE;
    }
}
