package org.ontograph.cli.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.cli.error.CommandException;

/** A command to run to its end. */
public record Program(List<String> command, Map<String, String> environment) {
    public static Program of(String... command) {
        return new Program(List.of(command), Map.of());
    }

    public Program with(String... arguments) {
        return with(List.of(arguments));
    }

    public Program with(List<String> arguments) {
        return new Program(Stream.concat(command.stream(), arguments.stream()).toList(), environment);
    }

    public Program withVariable(String name, String value) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.put(name, value);
        return new Program(command, variables);
    }

    /** Where the user's PATH has a program. */
    public static Optional<Path> onPath(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Runs the program and gives what it printed; fails with that if the program does. */
    public String run() {
        try {
            Process process = builder().redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new CommandException(output.isEmpty() ? String.join(" ", command) + " failed." : output);
            }
            return output;
        } catch (IOException e) {
            throw new CommandException(String.valueOf(e.getMessage()), e);
        }
    }

    /** The user's own PG* variables are for another server, and the working directory may be closed to this one. */
    ProcessBuilder builder() {
        ProcessBuilder builder = new ProcessBuilder(command).directory(new File("/"));
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().putAll(environment);
        return builder;
    }
}
