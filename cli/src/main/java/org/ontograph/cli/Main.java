package org.ontograph.cli;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ontograph.cli.bolt.BoltCommand;
import org.ontograph.cli.dev.DevCommand;
import org.ontograph.cli.example.ExampleCommand;
import org.ontograph.cli.mcp.McpCommand;
import org.ontograph.cli.release.Release;
import org.ontograph.cli.transfer.ExportCommand;
import org.ontograph.cli.transfer.ImportCommand;
import org.ontograph.cypher.semantic.NearestNames;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
        name = "ontograph",
        description = "Neo4j's Cypher and Bolt, inside PostgreSQL.",
        mixinStandardHelpOptions = true,
        usageHelpAutoWidth = true,
        abbreviateSynopsis = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            DevCommand.class,
            BoltCommand.class,
            McpCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            ExampleCommand.class,
            CommandLine.HelpCommand.class,
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    /** The command, which reports a wrong flag or a failure in one line. */
    public static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((failure, arguments) -> reportMisuse(failure))
                .setExecutionExceptionHandler(Main::reportFailure);
    }

    private static int reportMisuse(ParameterException failure) {
        CommandLine command = failure.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        String guess = failure instanceof UnmatchedArgumentException unknown
                        && !unknown.getUnmatched().isEmpty()
                ? NearestNames.suggestion(
                        unknown.getUnmatched().get(0).split("=", 2)[0], wordsOf(command.getCommandSpec()))
                : "";
        command.getErr().printf("%s: %s.%s See '%s --help'.%n", name, failure.getMessage(), guess, name);
        return CommandLine.ExitCode.USAGE;
    }

    private static List<String> wordsOf(CommandSpec command) {
        return Stream.concat(
                        command.subcommands().keySet().stream(),
                        command.options().stream().map(OptionSpec::longestName))
                .toList();
    }

    private static int reportFailure(Exception failure, CommandLine command, ParseResult parsed) {
        String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        command.getErr().printf("%s: %s%n", command.getCommandSpec().qualifiedName(), message);
        if (System.getenv("OG_DEBUG") != null) {
            failure.printStackTrace(command.getErr());
        }
        return CommandLine.ExitCode.SOFTWARE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Ontograph " + Release.version()};
        }
    }
}
