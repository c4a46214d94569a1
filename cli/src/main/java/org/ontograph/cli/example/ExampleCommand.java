package org.ontograph.cli.example;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.ontograph.cli.error.CommandException;
import org.ontograph.cli.option.Converters;
import org.ontograph.cli.postgres.Program;
import org.ontograph.cli.release.Release;
import org.ontograph.examples.McpProcess;
import org.ontograph.examples.MeetingRoomChecks;
import org.ontograph.examples.MeetingRooms;
import org.ontograph.examples.Movies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "example",
        sortOptions = false,
        description = "Run an example through an MCP server, against the graphs that 'ontograph dev' serves.",
        footer = "%nThe password is NEO4J_PASSWORD or, failing that, OG_DEV_PASSWORD.")
public final class ExampleCommand implements Callable<Integer> {
    private enum Step {
        load,
        verify,
        scenario
    }

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "meeting-rooms|movies", description = "The example.")
    private String example;

    @Parameters(
            index = "1..*",
            paramLabel = "load|verify|scenario",
            description = "The steps; all by default. Only meeting-rooms has verify.")
    private List<Step> steps = List.of();

    @Option(
            names = "--server",
            paramLabel = "COMMAND",
            description = "Another MCP server, such as 'uvx mcp-neo4j-cypher'; 'ontograph mcp' by default.")
    private String server = "";

    @Option(
            names = "--db-url",
            converter = Converters.BoltUrl.class,
            paramLabel = "URL",
            defaultValue = "${env:NEO4J_URI:-bolt://${env:OG_BOLT_LISTEN:-127.0.0.1:7687}}",
            description = "The Bolt listener (NEO4J_URI; bolt://127.0.0.1:7687).")
    private URI url;

    @Option(
            names = "--username",
            paramLabel = "ROLE",
            defaultValue = "${env:NEO4J_USERNAME:-dev}",
            description = "The role that owns the graph (NEO4J_USERNAME; dev).")
    private String username;

    @Option(
            names = "--reader",
            paramLabel = "ROLE",
            defaultValue = "reader",
            description = "movies: a role with the same password that may only read (reader).")
    private String reader;

    @Option(names = "--films", paramLabel = "FILE", description = "movies: a script to load in place of the sample.")
    private @Nullable Path films;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        return switch (example) {
            case "meeting-rooms" -> meetingRooms(out);
            case "movies" -> movies(out);
            default -> throw new CommandException("The examples are meeting-rooms and movies, not " + example);
        };
    }

    private int meetingRooms(PrintWriter out) {
        try (McpProcess tools = start("meeting", username)) {
            if (asked(Step.load)) {
                new MeetingRooms(tools, out).load(read(ownData()));
            }
            if (asked(Step.verify) && !new MeetingRoomChecks(tools, out).run()) {
                return 1;
            }
            if (asked(Step.scenario)) {
                new MeetingRooms(tools, out).scenario();
            }
        }
        return 0;
    }

    private int movies(PrintWriter out) {
        if (steps.contains(Step.verify)) {
            throw new CommandException("The steps of movies are load and scenario");
        }
        try (McpProcess tools = start("movies", username)) {
            if (asked(Step.load)) {
                new Movies(tools, out).load(read(films == null ? ownData() : films), read(ownData()));
            }
            if (asked(Step.scenario)) {
                try (McpProcess readerTools = start("movies", reader)) {
                    readerTools.read("RETURN 1").json();
                    new Movies(tools, out).scenario(readerTools);
                }
            }
        }
        return 0;
    }

    private boolean asked(Step step) {
        return steps.isEmpty() || steps.contains(step);
    }

    private McpProcess start(String graph, String role) {
        String password = System.getenv().getOrDefault("NEO4J_PASSWORD", System.getenv("OG_DEV_PASSWORD"));
        if (password == null) {
            throw new CommandException("Set NEO4J_PASSWORD to the password that 'ontograph dev' printed");
        }
        Map<String, String> variables = Map.of(
                "NEO4J_URL",
                url.toString(),
                "NEO4J_USERNAME",
                role,
                "NEO4J_PASSWORD",
                password,
                "NEO4J_DATABASE",
                graph);
        if (server.isBlank()) {
            return new McpProcess(bundledServer(), variables, line -> {});
        }
        List<String> command = List.of(server.strip().split("\\s+"));
        if (Program.onPath(command.get(0)).isEmpty() && !Files.isExecutable(Path.of(command.get(0)))) {
            throw new CommandException("--server names no program that can be run: " + command.get(0));
        }
        return new McpProcess(command, variables, spec.commandLine().getErr()::println);
    }

    /** The command line of {@code ontograph mcp}, on the Java and the classes of this process. */
    public static List<String> bundledServer() {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dfile.encoding=UTF-8",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "org.ontograph.cli.Main",
                "mcp");
    }

    private Path ownData() {
        return Release.home().resolve(Path.of("examples", example, "data.cypher"));
    }

    private static String read(Path script) {
        try {
            return Files.readString(script);
        } catch (IOException failure) {
            throw new CommandException(script + " is not a text file that can be read", failure);
        }
    }
}
