package org.ontograph.bench.ldbc;

import java.util.List;

/** @param times one for each contender */
record Row(Query query, List<Time> times, boolean agrees) {
    Row agreeing(boolean verdict) {
        return new Row(query, times, verdict);
    }

    boolean isSound() {
        return agrees && times.stream().noneMatch(time -> time.outcome() == Time.Outcome.FAILED);
    }
}
