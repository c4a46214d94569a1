package org.ontograph.bench.ldbc;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.ontograph.bench.server.Answer;
import org.ontograph.bench.server.Side;

/** Times each query as it is written, beside shuffled spellings of its patterns. */
record Spellings(List<Side> hosts, Timer timer, Output output) {
    private static final int SHUFFLED = 3;

    private record Spelled(Side host, String text) implements Contender {
        @Override
        public String name() {
            return host.name();
        }

        @Override
        public boolean isReference() {
            return false;
        }

        @Override
        public Answer run(Query query, int execution, Duration timeout) {
            return host.run(text, query.parameters().apply(execution), timeout);
        }
    }

    void print(String title, List<Query> queries) {
        List<String> heads = new ArrayList<>(List.of("Row"));
        hosts.forEach(host -> heads.addAll(List.of(host.name() + ", fastest ms", host.name() + ", slowest / fastest")));
        output.table(title, heads);
        for (Query query : queries) {
            Respelling respelling = new Respelling(new Random(query.number()));
            List<String> texts = Stream.concat(
                            Stream.of(query.text()),
                            Stream.generate(() -> respelling.of(query.text())).limit(SHUFFLED))
                    .toList();
            List<String> cells = new ArrayList<>(List.of(query.name()));
            hosts.forEach(host -> cells.addAll(spread(query, texts, host)));
            output.cells(cells);
        }
    }

    private List<String> spread(Query query, List<String> texts, Side host) {
        Row row = timer.time(
                query,
                texts.stream().<Contender>map(text -> new Spelled(host, text)).toList(),
                true);
        if (!row.isSound()) {
            output.markUnsound();
            return List.of("ANSWERS DIFFER", "");
        }
        List<Time> times = row.times().stream()
                .sorted(Comparator.comparingDouble(Time::millis))
                .toList();
        return List.of(times.get(0).figure(), times.get(SHUFFLED).over(times.get(0)));
    }
}
