package org.ontograph.bench.ldbc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A family of queries. Its name and a number name a row. */
enum Suite {
    IC("complex reads", "interactive-complex-", IntStream.rangeClosed(1, 14)),
    IS("short reads", "interactive-short-", IntStream.rangeClosed(1, 7)),
    IU("updates", "interactive-update-", IntStream.rangeClosed(1, 8)),
    /** 15, 19 and 20 need the Graph Data Science library. */
    BI("BI", "bi-", IntStream.rangeClosed(1, 18).filter(number -> number != 15)),
    LSQB("LSQB", "q", IntStream.rangeClosed(1, 9));

    private final String title;
    private final String filePrefix;

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList() is unmodifiable.
    private final List<Integer> numbers;

    Suite(String title, String filePrefix, IntStream numbers) {
        this.title = title;
        this.filePrefix = filePrefix;
        this.numbers = numbers.boxed().toList();
    }

    String title() {
        return title;
    }

    boolean isInteractiveRead() {
        return this == IC || this == IS;
    }

    boolean runsOn(Network network) {
        return network.hasDateTimes() == (this == BI);
    }

    List<Query> read(Path folder, Network network) throws IOException {
        List<Query> queries = new ArrayList<>();
        for (int number : numbers) {
            String text = Files.readString(folder.resolve(filePrefix + number + ".cypher"));
            queries.add(new Query(this, number, text, execution -> parameters(number, network, execution)));
        }
        return queries;
    }

    private Map<String, Object> parameters(int number, Network network, int execution) {
        Draw draw = new Draw(network, 100L * execution + number);
        return switch (this) {
            case IC -> Parameters.ofComplexRead(number, draw);
            case IS -> number <= 3 ? Map.of("personId", draw.person()) : Map.of("messageId", draw.message());
            case IU -> Parameters.ofUpdate(number, draw, execution);
            case BI -> Parameters.ofBi(number, draw);
            case LSQB -> Map.of();
        };
    }
}
