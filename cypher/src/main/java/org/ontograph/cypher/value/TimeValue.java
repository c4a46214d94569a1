package org.ontograph.cypher.value;

import java.time.OffsetTime;

public record TimeValue(OffsetTime value) implements TemporalValue {

    @Override
    public Kind kind() {
        return Kind.TIME;
    }
}
