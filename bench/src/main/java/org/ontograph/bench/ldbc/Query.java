package org.ontograph.bench.ldbc;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.neo4j.driver.types.TypeSystem;
import org.ontograph.bench.server.Answer;

/** @param parameters those of the execution with the given number */
record Query(Suite suite, int number, String text, IntFunction<Map<String, Object>> parameters) {
    String name() {
        return suite.name() + number;
    }

    /** An answer without the order that the query leaves open: of what IC1 and IC12 collect, and of ties in IC14 and IS7. */
    Answer canonical(Answer answer) {
        return switch (name()) {
            case "IC1", "IC12" ->
                new Answer(answer.rows().stream()
                        .map(row -> row.stream().map(Query::sortedIfList).toList())
                        .toList());
            case "IC14", "IS7" -> new Answer(sorted(answer.rows()));
            default -> answer;
        };
    }

    private static Value sortedIfList(Value value) {
        return value.hasType(TypeSystem.getDefault().LIST())
                ? Values.value(sorted(value.asList(element -> element)))
                : value;
    }

    private static <T> List<T> sorted(List<T> elements) {
        return elements.stream().sorted(Comparator.comparing(String::valueOf)).toList();
    }
}
