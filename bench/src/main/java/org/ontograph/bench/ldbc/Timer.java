package org.ontograph.bench.ldbc;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ontograph.bench.server.Answer;
import picocli.CommandLine.Option;

/** Times a query on all contenders in turn, round by round, each round with other parameters. */
final class Timer {
    /** The timed executions come first in the sequence, so that they have the same parameters in each run. */
    private static final int FIRST_UNTIMED = 1_000_000;

    @Option(
            names = "--warm-up",
            description = "Seconds for which each side runs a row, after a first run and before it is timed.")
    private double warmUp = 1;

    @Option(names = "--seconds", description = "How long each row is timed.")
    private double seconds = 1;

    @Option(names = "--rounds", description = "The fewest timed rounds, unless they take longer than the timeout.")
    private int fewestRounds = 3;

    @Option(names = "--timeout", description = "Seconds after which a query is given up.")
    private int timeoutSeconds = 20;

    Duration timeout() {
        return Duration.ofSeconds(timeoutSeconds);
    }

    /** @param compares false while the answers depend on writes that are under way */
    Row time(Query query, List<Contender> contenders, boolean compares) {
        contenders.forEach(contender -> warm(query, contender));
        Row timed = rounds(query, contenders, 0, seconds, fewestRounds);
        return timed.agreeing(!compares || timed.agrees());
    }

    /** Whether the answers agree in a few rounds. */
    boolean agree(Query query, List<Contender> contenders) {
        return rounds(query, contenders, 0, 0, fewestRounds).agrees();
    }

    /** The time of a single execution. */
    Time once(Query query, Contender contender) {
        return rounds(query, List.of(contender), 0, 0, 1).times().get(0);
    }

    /** Each side gets the time to itself, so that a slow one does not keep the others cold. Its first run is extra. */
    private void warm(Query query, Contender contender) {
        rounds(query, List.of(contender), FIRST_UNTIMED, 0, 1);
        rounds(query, List.of(contender), FIRST_UNTIMED + 1, warmUp, 1);
    }

    private Row rounds(Query query, List<Contender> contenders, int first, double duration, int fewest) {
        List<Series> all = contenders.stream().map(Series::new).toList();
        boolean agrees = true;
        long started = System.nanoTime();
        double elapsed = 0;
        for (int round = 0; elapsed < duration || (round < fewest && elapsed < timeoutSeconds); round++) {
            List<Answer> answers = new ArrayList<>();
            for (int turn = 0; turn < all.size(); turn++) {
                all.get((round + turn) % all.size()).run(query, first + round).ifPresent(answers::add);
            }
            agrees &= answers.stream().map(query::canonical).distinct().count() <= 1;
            if (answers.isEmpty()) {
                break;
            }
            elapsed = (System.nanoTime() - started) / 1e9;
        }
        return new Row(query, all.stream().map(Series::time).toList(), agrees);
    }

    /** One contender's executions, which end with the first that gives no answer. */
    private final class Series {
        private final Contender contender;
        private final List<Double> millis = new ArrayList<>();
        private Time.Outcome outcome = Time.Outcome.ANSWERED;

        Series(Contender contender) {
            this.contender = contender;
        }

        Optional<Answer> run(Query query, int execution) {
            if (outcome != Time.Outcome.ANSWERED) {
                return Optional.empty();
            }
            contender.prepare();
            long started = System.nanoTime();
            try {
                Answer answer = contender.run(query, execution, timeout());
                millis.add((System.nanoTime() - started) / 1e6);
                return Optional.of(answer);
            } catch (RuntimeException e) {
                boolean isLate = System.nanoTime() - started >= timeout().toNanos() * 0.99;
                outcome = isLate ? Time.Outcome.TIMED_OUT : Time.Outcome.FAILED;
                if (!isLate) {
                    System.out.println(query.name() + " failed on " + contender.name() + ": " + e.getMessage());
                }
                return Optional.empty();
            }
        }

        Time time() {
            return new Time(
                    outcome == Time.Outcome.ANSWERED
                            ? millis.stream().sorted().toList().get(millis.size() / 2)
                            : (double) timeout().toMillis(),
                    outcome);
        }
    }
}
