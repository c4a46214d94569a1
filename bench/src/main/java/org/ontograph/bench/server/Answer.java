package org.ontograph.bench.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.neo4j.driver.Result;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.neo4j.driver.summary.SummaryCounters;

/** What must be the same on all sides: the rows, and for a write its counters as a last row. */
public record Answer(List<List<Value>> rows) {
    public static Answer of(Result result) {
        List<List<Value>> rows = new ArrayList<>(result.list(row -> row.values()));
        SummaryCounters counters = result.consume().counters();
        if (counters.containsUpdates()) {
            rows.addAll(of(
                            counters.nodesCreated(),
                            counters.nodesDeleted(),
                            counters.relationshipsCreated(),
                            counters.relationshipsDeleted(),
                            counters.propertiesSet())
                    .rows);
        }
        return new Answer(rows);
    }

    public static Answer of(long... figures) {
        return new Answer(List.of(Arrays.stream(figures).mapToObj(Values::value).toList()));
    }

    /** The share of another answer's rows whose first value this one has too. */
    public double recallOf(Answer expected) {
        Set<Value> found = rows.stream().map(row -> row.get(0)).collect(Collectors.toSet());
        return expected.rows.stream()
                .mapToInt(row -> found.contains(row.get(0)) ? 1 : 0)
                .average()
                .orElse(1);
    }
}
