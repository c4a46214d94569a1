package org.ontograph.cli.bolt;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.ListenerConfig;
import org.ontograph.bolt.backend.EngineHost;
import org.ontograph.bolt.support.Address;
import org.ontograph.cli.error.CommandException;
import org.ontograph.cli.option.Converters;
import picocli.CommandLine.Command;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Each flag has a variable of the same name, which the flag overrides. */
@Command(
        name = "bolt",
        sortOptions = false,
        description = "Serve Neo4j's drivers and tools from a PostgreSQL database. Clients log in as its roles.",
        footer =
                "%nEach flag can be a variable instead: --max-backends is OG_BOLT_MAX_BACKENDS. Where the listener runs the engine, OG_GENAI_TOKEN is the embedding endpoint's token.",
        defaultValueProvider = BoltCommand.Variables.class)
public final class BoltCommand implements Callable<Integer> {

    private static final int MAX_MESSAGE_MEGABYTES = 120;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--listen",
            converter = Converters.BoltAddress.class,
            defaultValue = "127.0.0.1",
            paramLabel = "HOST:PORT",
            description = "Where clients connect (127.0.0.1:7687).")
    private Address listen;

    @Option(
            names = "--advertised",
            converter = Converters.BoltAddress.class,
            paramLabel = "HOST:PORT",
            description = "The address in routing tables (the one that each client used).")
    private @Nullable Address advertised;

    @Option(
            names = "--graph",
            paramLabel = "NAME",
            description = "The graph meant by no database name, neo4j or system (default).")
    private String graph = "default";

    @Option(
            names = "--report-version",
            paramLabel = "VERSION",
            description = "The version of Neo4j that clients are told (5.26.0).")
    private @Nullable String reportedVersion;

    @Option(
            names = "--report-edition",
            paramLabel = "community|enterprise",
            description = "The edition of Neo4j that clients are told (community).")
    private @Nullable String reportedEdition;

    @Option(
            names = "--pghost",
            paramLabel = "HOST[:PORT]",
            split = ",",
            description = "PostgreSQL: one server, or a primary and its standbys in any order (localhost).")
    private List<String> postgresHosts = List.of("localhost");

    @Option(
            names = "--pgport",
            converter = Converters.Port.class,
            paramLabel = "PORT",
            description = "The port of hosts that name none (5432).")
    private int postgresPort = 5432;

    @Option(names = "--pgdatabase", paramLabel = "NAME", description = "The database that holds the graphs (og).")
    private String database = "og";

    @Option(
            names = "--pgsslmode",
            converter = Converters.PostgresSslMode.class,
            paramLabel = "MODE",
            description = "TLS to PostgreSQL, as libpq's sslmode (allow on loopback, otherwise verify-full).")
    private @Nullable String sslMode;

    @Option(
            names = "--pgsslrootcert",
            paramLabel = "FILE",
            description = "Who signed PostgreSQL's certificate (the authorities that Java trusts).")
    private @Nullable Path sslRootCertificate;

    @Option(
            names = "--engine-host",
            paramLabel = "pljava|listener",
            description = "Where the engine runs (pljava if it is installed there).")
    private @Nullable EngineHost engineHost;

    @Option(
            names = "--tls-certificate",
            paramLabel = "FILE",
            description = "The listener's certificate and chain, in PEM.")
    private @Nullable Path certificate;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "The certificate's key, in PEM (PKCS #8).")
    private @Nullable Path key;

    // Without a fallback, picocli would have the flag invert a variable that is true.
    @Option(
            names = "--allow-plain-text",
            arity = "0",
            fallbackValue = "true",
            description = "Let clients do without TLS, on any address.")
    private boolean allowPlainText;

    @Option(
            names = "--allowed-origins",
            paramLabel = "ORIGIN",
            split = ",",
            description = "Web pages that may connect, such as https://browser.neo4j.io (only those on loopback).")
    private List<String> allowedOrigins = List.of();

    @Option(names = "--no-http", description = "Serve neither the page nor the Query API.")
    private boolean noHttp;

    @Option(names = "--max-connections", paramLabel = "COUNT", description = "Connections at once (1000).")
    private @Nullable Integer maxConnections;

    @Option(
            names = "--max-backends",
            paramLabel = "COUNT",
            description =
                    "PostgreSQL backends for all roles together (34, or half of the server's free connections if that is fewer).")
    private @Nullable Integer maxBackends;

    @Option(
            names = "--max-message-mb",
            paramLabel = "MB",
            description = "The largest message, with its parameters (64, at most 120).")
    private @Nullable Integer maxMessageMegabytes;

    @Option(
            names = "--drain-seconds",
            paramLabel = "SECONDS",
            description = "How long open transactions may go on after SIGTERM (20).")
    private @Nullable Integer drainSeconds;

    @Option(
            names = "--status",
            converter = Converters.StatusAddress.class,
            paramLabel = "HOST:PORT",
            description = "Serve /health and /metrics over HTTP here (nowhere).")
    private @Nullable Address status;

    @Option(
            names = "--query-log",
            paramLabel = "FILE",
            description = "Append a line of JSON for each statement (no log).")
    private @Nullable Path queryLog;

    @Option(
            names = "--slow-query-ms",
            paramLabel = "MS",
            description = "Log only statements that fail or take this long (0).")
    private long slowQueryMillis;

    /** Takes a flag's default from the environment. */
    public static final class Variables implements IDefaultValueProvider {
        @Override
        public @Nullable String defaultValue(ArgSpec argument) {
            String flag = ((OptionSpec) argument).longestName();
            String value = System.getenv(
                    "OG_BOLT_" + flag.substring(2).toUpperCase(Locale.ROOT).replace('-', '_'));
            return value == null || value.isEmpty() ? null : value;
        }
    }

    @Override
    public Integer call() throws InterruptedException {
        ListenerConfig config = config();
        PrintWriter log = spec.commandLine().getErr();
        try (BoltListener listener = BoltListener.start(config)) {
            if (!listener.isHealthy()) {
                throw new CommandException("PostgreSQL does not answer at "
                        + config.postgres().servers().stream()
                                .map(Address::toString)
                                .collect(Collectors.joining(", "))
                        + ". Start it, or check --pghost, --pgport and --pgsslmode.");
            }
            Runtime.getRuntime().addShutdownHook(new Thread(listener::close, "bolt-shutdown"));
            log.println("Listening on " + listener.uri() + " for database " + database + ".");
            if (!noHttp) {
                log.println("The page and the Query API are at " + listener.httpUri() + ".");
            }
            Thread.currentThread().join();
        }
        return 0;
    }

    private ListenerConfig config() {
        ListenerConfig.Builder config = ListenerConfig.builder()
                .graph(graph)
                .database(database)
                .allowPlainText(allowPlainText)
                .allowedOrigins(allowedOrigins)
                .http(!noHttp)
                .environment(System.getenv())
                .listen(listen.host(), listen.port())
                .postgres(postgresHosts.stream().map(this::postgresAddress).toList());
        if ((certificate == null) != (key == null)) {
            throw refusal("--tls-certificate and --tls-key go together");
        }
        given(certificate, file -> config.tls(file, requireNonNull(key)));
        given(advertised, config::advertised);
        given(
                reportedVersion,
                version -> config.reportedVersion(matching(
                        "--report-version",
                        version,
                        "[0-9]{1,4}(\\.[0-9]{1,4}){2}",
                        "three numbers, such as 2026.10.0")));
        given(
                reportedEdition,
                edition -> config.reportedEdition(
                        matching("--report-edition", edition, "community|enterprise", "community or enterprise")));
        given(sslMode, config::sslMode);
        given(sslRootCertificate, config::sslRootCertificate);
        given(engineHost, config::engineHost);
        given(maxConnections, count -> config.maxConnections(within("--max-connections", count, 1, 100_000)));
        given(maxBackends, count -> config.maxBackends(within("--max-backends", count, 1, 10_000)));
        given(
                maxMessageMegabytes,
                size -> config.maxMessageBytes(within("--max-message-mb", size, 1, MAX_MESSAGE_MEGABYTES) << 20));
        given(
                drainSeconds,
                seconds -> config.drainTimeout(Duration.ofSeconds(within("--drain-seconds", seconds, 0, 86_400))));
        given(status, config::status);
        given(queryLog, file -> config.queryLog(file, Duration.ofMillis(slowQueryMillis)));
        return config.build();
    }

    private static <T> void given(@Nullable T value, Consumer<T> use) {
        if (value != null) {
            use.accept(value);
        }
    }

    private Address postgresAddress(String host) {
        try {
            return Address.parse(host, postgresPort);
        } catch (IllegalArgumentException e) {
            throw refusal("--pghost: " + e.getMessage());
        }
    }

    private int within(String flag, int value, int least, int most) {
        if (value < least || value > most) {
            throw refusal(flag + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    private String matching(String flag, String value, String pattern, String expected) {
        if (!value.matches(pattern)) {
            throw refusal(flag + " must be " + expected + ", not " + value);
        }
        return value;
    }

    private ParameterException refusal(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
