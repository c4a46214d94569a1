package org.ontograph.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.ontograph.bench.algorithms.AlgorithmBenchmark;
import org.ontograph.bench.ldbc.LdbcBenchmark;
import org.ontograph.bench.mapped.MappedBenchmark;
import org.ontograph.bench.server.Neo4j;
import org.ontograph.bench.server.Ontograph;
import org.ontograph.bench.server.Ports;
import org.ontograph.bench.server.Side;
import org.ontograph.cli.postgres.ServerAccount;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench/run",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        subcommands = {LdbcBenchmark.class, MappedBenchmark.class, AlgorithmBenchmark.class},
        header = "Times Ontograph beside Neo4j.")
public final class Benchmark implements Callable<Integer> {
    private final Path home = Path.of(System.getProperty("ontograph.home", "")).toAbsolutePath();

    @Option(names = "--graphs", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Dataset> graphs = List.of(Dataset.values());

    @Option(names = "--rows", description = "Only the rows whose name has a match.")
    private Pattern rows = Pattern.compile("");

    @Option(names = "--seconds", description = "How long each row is timed.")
    private double seconds = 1.5;

    @Option(names = "--warm-up", description = "Seconds for which each side first runs the smallest reads of a graph.")
    private double warmUp = 15;

    @Option(names = "--cache", description = "The setting ontograph.cache.")
    private String cache = "on";

    @Option(names = "--interfaces", description = "Also time the reads through og_cypher and ontograph mcp.")
    private boolean interfaces;

    @Option(names = "--dir", description = "Where the loaded graphs are kept for the next run, and the results put.")
    private Path folder = ServerAccount.dataFolder().resolve("bench");

    @Option(names = "--neo4j", description = "A command that runs Neo4j without logins, given a port and a folder.")
    private Path neo4j = home.resolve("../shared/tools/reference-neo4j").normalize();

    @Option(names = "--install", description = "An option of install.sql, as name=value.")
    private List<String> install = new ArrayList<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        Report report = new Report();
        Ports ports = new Ports(0);
        try (Ontograph ontograph =
                new Ontograph(home, folder, install, cache, List.of(Ontograph.Host.values()), ports)) {
            for (Dataset dataset : graphs) {
                try (Neo4j reference =
                        new Neo4j(List.of(neo4j.toString()), folder.resolve("neo4j-" + dataset.graph()), ports)) {
                    List<Side> sides = new ArrayList<>(List.of(reference.side()));
                    sides.addAll(ontograph.sides(dataset.graph()));
                    run(dataset, sides, ontograph, report);
                    sides.forEach(Side::close);
                }
            }
        }
        Files.writeString(folder.resolve("results.md"), report.tables());
        Files.writeString(folder.resolve("results.svg"), Chart.of(report));
        System.out.println(
                "\n" + report.tables() + "\nAlso in " + folder.resolve("results.md") + ", with a chart beside it.");
        return report.allAgree() ? 0 : 1;
    }

    private void run(Dataset dataset, List<Side> sides, Ontograph ontograph, Report report) {
        Loader.loadUnlessThere(dataset, sides.get(0));
        if (Loader.loadUnlessThere(dataset, sides.get(1))) {
            ontograph.vacuum();
        }
        List<Workload> chosen = dataset.workloads().stream()
                .filter(workload -> rows.matcher(workload.name()).find())
                .toList();
        List<Read> reads = chosen.stream()
                .filter(Read.class::isInstance)
                .map(Read.class::cast)
                .toList();
        sides.forEach(side -> Stopwatch.warm(reads, side, warmUp * dataset.warmUpFactor()));
        for (Workload workload : chosen) {
            Timing timing = Stopwatch.time(workload, sides, seconds);
            report.add(dataset, timing);
            System.out.println(dataset.graph() + " " + timing.line());
        }
        if (interfaces && dataset == Dataset.UNIFORM) {
            try (Interfaces others =
                    new Interfaces(ontograph.owner(), sides.get(1).uri(), dataset.graph())) {
                report.addInterfaces(others.time(reads, sides.get(1), seconds, warmUp));
            }
        }
    }
}
