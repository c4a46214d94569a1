package org.ontograph.cypher.value;

import java.time.ZonedDateTime;

public record DateTimeValue(ZonedDateTime value) implements TemporalValue {

    @Override
    public Kind kind() {
        return Kind.DATE_TIME;
    }
}
