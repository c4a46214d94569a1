package org.ontograph.bench.ldbc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.bench.server.Ontograph;
import org.ontograph.bench.server.Ports;
import org.ontograph.cli.postgres.ServerAccount;
import org.ontograph.cli.release.Release;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "ldbc",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        sortOptions = false,
        header = "Times LDBC's Social Network Benchmark and LSQB.")
public final class LdbcBenchmark implements Callable<Integer> {
    private static final int PRIMING_PASSES = 3;

    /** Writes are a further path to compile, which would otherwise be done during the first row. */
    private static final double SHARE_UNDER_WRITES = 0.5;

    private enum Condition {
        QUIET,
        UNRELATED,
        UPDATES,
        SPELLINGS,
        CONNECTION,
        MEMORY
    }

    private enum Reference {
        NEO4J,
        /** For LSQB only. */
        LADYBUG,
        NONE
    }

    @Option(
            names = "--data",
            required = true,
            split = ",",
            description =
                    "Folders of generated networks. BI runs on those with datetimes, all else on those with milliseconds.")
    private List<Path> data = new ArrayList<>();

    @Option(names = "--interactive", description = "The folder of interactive-complex-1.cypher and its like.")
    private @Nullable Path interactive;

    @Option(names = "--bi", description = "The folder of bi-1.cypher and its like.")
    private @Nullable Path bi;

    @Option(names = "--lsqb", description = "The folder of LSQB's q1.cypher and its like.")
    private @Nullable Path lsqb;

    @Option(names = "--lsqb-kuzu", description = "The folder of the same queries for Kuzu, which Ladybug is asked.")
    private @Nullable Path lsqbForKuzu;

    @Option(names = "--ladybug", description = "A folder into which npm has installed @ladybugdb/core.")
    private @Nullable Path ladybug;

    @Option(names = "--rows", description = "Only the rows whose whole name matches, such as 'IC.*|BI1|LSQB[69]'.")
    private Pattern rows = Pattern.compile(".*");

    @Option(names = "--conditions", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    private Set<Condition> conditions = EnumSet.allOf(Condition.class);

    @Option(names = "--hosts", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Ontograph.Host> hosts = List.of(Ontograph.Host.values());

    @Option(names = "--against", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    private Set<Reference> references = EnumSet.of(Reference.NEO4J, Reference.LADYBUG);

    @Option(
            names = "--prime",
            description = "Seconds for which each side first runs the interactive reads that were picked.")
    private double prime = 10;

    @Mixin
    private Timer timer = new Timer();

    @Option(names = "--update-rate", description = "Updates a second, under the condition UPDATES.")
    private int updateRate = 100;

    @Option(names = "--dir", description = "Where the loaded databases are kept for the next run, and the results put.")
    private Path folder = ServerAccount.dataFolder().resolve("ldbc");

    @Option(
            names = "--neo4j",
            description = "A command that runs Neo4j without logins, given a port and a folder."
                    + " It fills a new folder from the options of neo4j-admin in the file NEO4J_IMPORT.")
    private Path neo4j =
            Release.home().resolve("../shared/tools/reference-neo4j").normalize();

    @Option(
            names = "--neo4j-store",
            description = "The name under which Neo4j's database is kept; one for each version.")
    private String neo4jStore = "neo4j";

    @Option(names = "--install", description = "An option of install.sql, as name=value.")
    private List<String> install = new ArrayList<>();

    @Option(names = "--port", description = "The first of the four ports that the servers take, or 0 for any.")
    private int firstPort;

    @Option(names = "--load", description = "Only load the databases.")
    private boolean onlyLoads;

    @Option(
            names = "--serve",
            description = "Time nothing, and keep the first network's servers up until this is ended.")
    private boolean serves;

    private final Output output = new Output();

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (Path files : data) {
            Network network = Network.in(files);
            List<Query> queries = queries(network);
            List<Query> picked =
                    only(queries, query -> rows.matcher(query.name()).matches());
            if (picked.isEmpty() && !onlyLoads && !serves) {
                output.line("No query that was picked runs on " + network.name() + ".");
                continue;
            }
            try (Databases databases = new Databases(network)) {
                Path kept = folder.toAbsolutePath().resolve(network.name());
                start(databases, kept);
                if (references.contains(Reference.LADYBUG)
                        && ladybug != null
                        && lsqbForKuzu != null
                        && picked.stream().anyMatch(query -> query.suite() == Suite.LSQB)) {
                    databases.startLadybug(ladybug, lsqbForKuzu, kept.resolve("ladybug"));
                }
                if (serves) {
                    serve(databases, picked);
                } else if (!onlyLoads) {
                    measure(network.name(), databases, picked, only(queries, query -> query.suite() == Suite.IU));
                    Files.writeString(folder.resolve("results.md"), output.text());
                }
            }
        }
        return output.isSound() ? 0 : 1;
    }

    private List<Query> queries(Network network) throws IOException {
        List<Query> queries = new ArrayList<>();
        for (Suite suite : Suite.values()) {
            Path texts =
                    switch (suite) {
                        case IC, IS, IU -> interactive;
                        case BI -> bi;
                        case LSQB -> lsqb;
                    };
            if (texts != null && suite.runsOn(network)) {
                queries.addAll(suite.read(texts, network));
            }
        }
        return queries;
    }

    private void start(Databases databases, Path kept) throws IOException {
        Ports ports = new Ports(firstPort);
        if (references.contains(Reference.NEO4J)) {
            databases.startNeo4j(neo4j, kept.resolve(neo4jStore), ports);
        }
        databases.startOntograph(Release.home(), kept.resolve("ontograph"), install, hosts, ports);
    }

    private static void serve(Databases databases, List<Query> queries) throws InterruptedException {
        Ontograph ontograph = databases.ontograph();
        queries.forEach(query ->
                System.out.println(query.name() + " " + query.parameters().apply(0)));
        databases.sides().forEach(side -> System.out.println(side.name() + ": " + side.uri()));
        databases
                .hosts()
                .forEach(host ->
                        System.out.println(host.name() + "'s listener is process " + ontograph.listenerPid(host)));
        System.out.println("Graph " + Databases.GRAPH + " in " + ontograph.owner() + ", password "
                + ontograph.owner().password());
        Thread.currentThread().join();
    }

    private void measure(String name, Databases databases, List<Query> picked, List<Query> updates) throws IOException {
        List<Contender> contenders =
                databases.sides().stream().map(Contender::of).toList();
        List<Query> reads = only(picked, query -> query.suite() != Suite.IU);
        List<Query> interactiveReads = only(picked, query -> query.suite().isInteractiveRead());
        List<Query> pickedUpdates = only(picked, query -> query.suite() == Suite.IU);
        prime(contenders, interactiveReads, prime);
        if (conditions.contains(Condition.QUIET)) {
            compare(name + ", quiet", contenders, only(reads, query -> query.suite() != Suite.LSQB));
            compare(
                    name + ", LSQB",
                    Stream.concat(databases.ladybug().stream(), contenders.stream())
                            .toList(),
                    only(reads, query -> query.suite() == Suite.LSQB));
        }
        if (conditions.contains(Condition.SPELLINGS) && !reads.isEmpty()) {
            new Spellings(databases.hosts(), timer, output).print(name + ", shuffled spellings", reads);
        }
        if (conditions.contains(Condition.UPDATES) && !interactiveReads.isEmpty()) {
            UpdateStream stream = new UpdateStream(updates, databases.sidesByDatabase(), updateRate);
            databases.changing(() -> {
                stream.during(() -> prime(contenders, interactiveReads, prime * SHARE_UNDER_WRITES));
                new Comparison(contenders, output)
                        .print(
                                name + ", with " + updateRate + " updates a second from two other clients",
                                interactiveReads,
                                query -> stream.during(() -> timer.time(query, contenders, false))
                                        .agreeing(timer.agree(query, contenders)));
            });
        }
        if (conditions.contains(Condition.UNRELATED) && !interactiveReads.isEmpty()) {
            List<Contender> writing = databases.sides().stream()
                    .map(side -> Contender.of(side, Databases.UNRELATED_WRITE))
                    .toList();
            databases.changing(() -> {
                prime(writing, interactiveReads, prime * SHARE_UNDER_WRITES);
                compare(name + ", with 5,000 nodes committed before each read", writing, interactiveReads);
            });
        }
        if (conditions.contains(Condition.QUIET) && !pickedUpdates.isEmpty()) {
            databases.changing(() -> compare(name + ", updates", contenders, pickedUpdates));
        }
        ConnectionCosts costs = new ConnectionCosts(databases.ontograph(), databases.hosts(), timer, output);
        if (conditions.contains(Condition.CONNECTION) && !reads.isEmpty()) {
            costs.printFirstQueries(name + ", a new connection", reads);
        }
        if (conditions.contains(Condition.MEMORY) && !reads.isEmpty()) {
            costs.printMemory(name + ", memory", reads);
        }
    }

    private void compare(String title, List<Contender> contenders, List<Query> queries) {
        new Comparison(contenders, output).print(title, queries, query -> timer.time(query, contenders, true));
    }

    /** Only thousands of requests get a server's request path compiled, so each query gets an equal share of the time. */
    private void prime(List<Contender> contenders, List<Query> reads, double seconds) {
        for (Contender contender : contenders) {
            int execution = -1;
            for (int pass = 0; pass < PRIMING_PASSES && seconds > 0; pass++) {
                for (Query query : reads) {
                    long end = System.nanoTime() + (long) (seconds * 1e9 / PRIMING_PASSES / reads.size());
                    do {
                        contender.prepare();
                        contender.run(query, execution--, Duration.ZERO);
                    } while (System.nanoTime() < end);
                }
            }
        }
    }

    private static List<Query> only(List<Query> queries, Predicate<Query> test) {
        return queries.stream().filter(test).toList();
    }
}
