package org.ontograph.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The graphs, all made from fixed seeds. */
enum Dataset {
    UNIFORM("Uniform: 50,000 nodes, 1M relationships", 50_000),
    SKEWED("Skewed: 50,000 nodes, 1M relationships, with hubs, three labels and three types", 40_000),
    SEARCH("Search: 20,000 documents with 384 dimensions", 0),
    LARGE("Large: 500,000 nodes, 10M relationships", 500_000);

    private final String title;
    private final int people;

    Dataset(String title, int people) {
        this.title = title;
        this.people = people;
    }

    String title() {
        return title;
    }

    int people() {
        return people;
    }

    String graph() {
        return name().toLowerCase(Locale.ROOT);
    }

    double warmUpFactor() {
        return this == LARGE ? 3 : this == SEARCH ? 0.5 : 1;
    }

    List<Workload> workloads() {
        if (this == SEARCH) {
            return SearchRows.all();
        }
        return Stream.of(ReadRows.of(people), ClientRows.of(people), WriteRows.of(people))
                .flatMap(List::stream)
                .toList();
    }
}
