package org.ontograph.cypher.value;

import java.time.LocalDateTime;

public record LocalDateTimeValue(LocalDateTime value) implements TemporalValue {

    @Override
    public Kind kind() {
        return Kind.LOCAL_DATE_TIME;
    }
}
