package org.ontograph.bench.mapped;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.bench.server.Ontograph;
import org.ontograph.bench.server.Ports;
import org.ontograph.bench.server.Side;
import org.ontograph.cli.postgres.ServerAccount;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "mapped",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        header = "Times Cypher on mapped tables beside hand-written SQL.")
public final class MappedBenchmark implements Callable<Integer> {
    private static final double WARMING_SHARE = 0.25;

    @Option(
            names = "--data",
            description = "A folder with LDBC's social network as CSV files. Without it, only the shop runs.")
    private @Nullable Path network;

    @Option(names = "--rows", description = "Only the rows whose name has a match.")
    private Pattern rows = Pattern.compile("");

    @Option(names = "--seconds", description = "How long each side runs a row alone, and then all are timed.")
    private double seconds = 3;

    @Option(names = "--warm-up", description = "Seconds for which the smallest read runs first.")
    private double warmUp = 60;

    @Option(names = "--hosts", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Ontograph.Host> hosts = List.of(Ontograph.Host.values());

    @Option(names = "--dir", description = "Where the loaded tables are kept for the next run.")
    private Path folder = ServerAccount.dataFolder().resolve("bench-mapped");

    @Option(names = "--first-port", description = "The first of three consecutive ports; 0 for any that are free.")
    private int firstPort;

    @Option(names = "--install", description = "An option of install.sql, as name=value.")
    private List<String> install = new ArrayList<>();

    @Override
    public Integer call() throws IOException, SQLException {
        Path home = Path.of(System.getProperty("ontograph.home", "")).toAbsolutePath();
        try (Ontograph ontograph = new Ontograph(home, folder, install, "on", hosts, new Ports(firstPort))) {
            boolean agree = run(ontograph, "shop", folder, ShopReads.ALL);
            return (network == null || run(ontograph, "social", network.toAbsolutePath(), SocialReads.ALL)) && agree
                    ? 0
                    : 1;
        }
    }

    private boolean run(Ontograph ontograph, String graph, Path data, List<TwinRead> reads)
            throws IOException, SQLException {
        try (Connection connection = ontograph.owner().connect();
                Statement sql = connection.createStatement()) {
            if (!sql.executeQuery("SELECT FROM ontograph.graph WHERE name = '" + graph + "'")
                    .next()) {
                load(ontograph, graph, data);
            }
            // The same settings as the engine's own connections have.
            sql.execute("SET search_path = " + graph + ", public; SET jit = off; SET random_page_cost = 1.1");
            List<Side> sides = ontograph.sides(graph);
            new TwinTimer(connection, sides, warmUp * WARMING_SHARE).time(reads.get(0));
            System.out.println("\n| " + graph + " | SQL, ms | Target | "
                    + String.join(" | ", sides.stream().map(Side::name).toList()) + " |");
            System.out.println("|---" + "|--:".repeat(2 + sides.size()) + "|");
            boolean agree = true;
            for (TwinRead read : reads) {
                if (rows.matcher(read.name()).find()) {
                    sql.execute("SELECT FROM og_map_pack('" + graph + "', " + read.isDeep() + ")");
                    agree &= print(read, new TwinTimer(connection, sides, seconds).time(read));
                }
            }
            sides.forEach(Side::close);
            return agree;
        }
    }

    private static void load(Ontograph ontograph, String graph, Path data) throws IOException {
        Path script = Files.createTempFile(graph, ".sql");
        try (InputStream text = requireNonNull(MappedBenchmark.class.getResourceAsStream(graph + ".sql"))) {
            Files.copy(text, script, StandardCopyOption.REPLACE_EXISTING);
            ontograph
                    .psql()
                    .with("--single-transaction", "--set=data=" + data, "--command=\\cd :data", "--file=" + script)
                    .run();
        } finally {
            Files.delete(script);
        }
        ontograph.vacuum();
    }

    private static boolean print(TwinRead read, TwinTimer.Times times) {
        double target = read.targetMillis(times.millis().get(0));
        System.out.println("| " + read.name() + (times.agree() ? "" : " (ANSWERS DIFFER)") + " | "
                + figure(times.millis().get(0)) + " | "
                + figure(target) + " | "
                + times.millis().stream()
                        .skip(1)
                        .map(millis -> figure(millis) + (millis > target ? " (missed)" : ""))
                        .collect(Collectors.joining(" | "))
                + " |");
        return times.agree();
    }

    private static String figure(double millis) {
        return String.format(Locale.ROOT, "%.2f", millis);
    }
}
