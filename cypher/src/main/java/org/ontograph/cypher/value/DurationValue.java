package org.ontograph.cypher.value;

/** A duration, whose months, days and seconds never convert into each other. Nanoseconds are 0 to 999,999,999. */
public record DurationValue(long months, long days, long seconds, int nanos) implements Value {

    @Override
    public Kind kind() {
        return Kind.DURATION;
    }
}
