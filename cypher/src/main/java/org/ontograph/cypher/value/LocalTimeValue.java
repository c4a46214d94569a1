package org.ontograph.cypher.value;

import java.time.LocalTime;

public record LocalTimeValue(LocalTime value) implements TemporalValue {

    @Override
    public Kind kind() {
        return Kind.LOCAL_TIME;
    }
}
