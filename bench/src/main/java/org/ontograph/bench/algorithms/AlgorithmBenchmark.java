package org.ontograph.bench.algorithms;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.bench.server.Neo4j;
import org.ontograph.bench.server.Ontograph;
import org.ontograph.bench.server.Ports;
import org.ontograph.bench.server.Side;
import org.ontograph.cli.postgres.ServerAccount;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "algorithms",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        header = "Times the graph algorithms beside Neo4j's Graph Data Science library.")
public final class AlgorithmBenchmark implements Callable<Integer> {
    private static final String GRAPH = "network";

    private final Path home = Path.of(System.getProperty("ontograph.home", "")).toAbsolutePath();

    @Option(names = "--data", required = true, description = "The folder of a generated social network.")
    private Path data = Path.of("");

    @Option(names = "--rows", description = "Only the rows whose name has a match.")
    private Pattern rows = Pattern.compile("");

    @Option(names = "--hosts", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Ontograph.Host> hosts = List.of(Ontograph.Host.values());

    @Option(
            names = "--seconds",
            description = "A row is run again until it has taken so long on a side, so a slow one runs once.")
    private double seconds = 1.5;

    @Option(names = "--timeout", description = "Seconds after which a run is given up.")
    private int timeout = 900;

    @Option(
            names = "--patience",
            description = "Neo4j is stopped once it has taken so many seconds, and twice as long as the slower host.")
    private int patience = 900;

    @Option(names = "--alone", description = "Without Neo4j.")
    private boolean alone;

    @Option(names = "--dir", description = "Where the loaded graphs are kept for the next run, and the results put.")
    private Path folder = ServerAccount.dataFolder().resolve("bench-algorithms");

    @Option(
            names = "--neo4j",
            description = "A command that runs Neo4j with GDS and without logins, given a port and a folder.")
    private Path neo4j = home.resolve("../shared/tools/reference-neo4j").normalize();

    @Option(names = "--install", description = "An option of install.sql, as name=value.")
    private List<String> install = new ArrayList<>();

    @Option(names = "--port", description = "The first of four ports to use; 0 for any.")
    private int port;

    @Override
    public Integer call() throws IOException {
        Path options = data.toAbsolutePath().resolve("import.args");
        Path kept = Files.createDirectories(
                folder.resolve(data.toAbsolutePath().normalize().getFileName()));
        Ports ports = new Ports(port);
        try (Neo4j reference = alone
                        ? null
                        : new Neo4j(
                                List.of("env", "NEO4J_IMPORT=" + options, neo4j.toString()),
                                kept.resolve("neo4j"),
                                ports);
                Ontograph ontograph = new Ontograph(home, kept.resolve("ontograph"), install, "on", hosts, ports)) {
            Path imported = kept.resolve("ontograph/imported");
            if (!Files.exists(imported)) {
                ontograph.load(GRAPH, Files.readAllLines(options));
                ontograph.vacuum();
                Files.createFile(imported);
            }
            List<Side> sides = Stream.concat(
                            Stream.ofNullable(reference).map(Neo4j::side), ontograph.sides(GRAPH).stream())
                    .toList();
            try {
                Files.write(kept.resolve("results.md"), compare(sides));
            } finally {
                sides.forEach(Side::close);
            }
        }
        return 0;
    }

    private List<String> compare(List<Side> sides) {
        for (Side side : sides) {
            side.run("CREATE INDEX IF NOT EXISTS FOR (p:Person) ON (p.id)");
            side.run("CALL db.awaitIndexes(3600)");
            Task.PROJECTIONS.forEach(side::run);
        }
        List<String> lines = new ArrayList<>();
        print(lines, "Task", sides.stream().map(side -> side.name() + ": seconds (ratio) | result"));
        print(lines, "---", sides.stream().map(side -> "--: | --:"));
        List<double[]> ratios = new ArrayList<>();
        for (Task task : Task.ALL) {
            if (rows.matcher(task.name()).find()) {
                List<Measurement> row = measure(task, sides);
                ratios.add(row.stream()
                        .mapToDouble(each -> each.ratioTo(row.get(0)))
                        .toArray());
                print(lines, task.name(), row.stream().map(each -> each.cells(row.get(0))));
            }
        }
        print(lines, "Geometric mean", IntStream.range(0, sides.size()).mapToObj(side -> geometricMean(ratios, side)));
        return lines;
    }

    /** The hosts go first, since their times tell how long the reference is worth waiting for. */
    private List<Measurement> measure(Task task, List<Side> sides) {
        List<Measurement> row = new ArrayList<>();
        for (Side host : sides.subList(alone ? 0 : 1, sides.size())) {
            row.add(Measurement.of(task, host, seconds, Duration.ofSeconds(timeout)));
        }
        if (!alone) {
            double slowest = row.stream()
                    .mapToDouble(Measurement::seconds)
                    .filter(Double::isFinite)
                    .max()
                    .orElse(0);
            long wait = Math.min(timeout, Math.max(patience, (long) Math.ceil(2 * slowest)));
            row.add(0, Measurement.of(task, sides.get(0), seconds, Duration.ofSeconds(wait)));
        }
        return row;
    }

    /** Of the rows that ran both on this side and on the reference. Where that was stopped, it is an upper bound. */
    private static String geometricMean(List<double[]> ratios, int side) {
        DoubleSummaryStatistics logarithms = ratios.stream()
                .mapToDouble(row -> Math.log(row[side]))
                .filter(Double::isFinite)
                .summaryStatistics();
        return String.format(
                Locale.ROOT,
                "(%.2f) | %d of %d rows",
                Math.exp(logarithms.getAverage()),
                logarithms.getCount(),
                ratios.size());
    }

    private static void print(List<String> lines, String first, Stream<String> cells) {
        lines.add("| " + first + " | " + cells.collect(Collectors.joining(" | ")) + " |");
        System.out.println(lines.get(lines.size() - 1));
    }
}
