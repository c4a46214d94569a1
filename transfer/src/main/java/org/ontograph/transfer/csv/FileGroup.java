package org.ontograph.transfer.csv;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.ontograph.transfer.InputFiles;
import org.ontograph.transfer.TransferException;

/**
 * Files that share the first one's header, written {@code [Name[:Name]=]file[,file]}.
 *
 * @param names labels for every node, or the type of each relationship that names none
 */
public record FileGroup(List<String> names, List<Path> files) {
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    public static FileGroup parse(String argument) {
        int equals = argument.indexOf('=');
        boolean named = equals >= 0 && !argument.substring(0, equals).contains("/");
        List<String> names = named ? split(argument.substring(0, equals), ":") : List.of();
        List<Path> files = split(named ? argument.substring(equals + 1) : argument, ",").stream()
                .map(Path::of)
                .flatMap(path -> matching(path).stream())
                .toList();
        if (files.isEmpty()) {
            throw new TransferException("'" + argument + "' names no file");
        }
        return new FileGroup(names, files);
    }

    /** A name that no file has may be a regular expression, as for {@code neo4j-admin}, or have a shell's wildcards. */
    private static List<Path> matching(Path path) {
        Path folder = path.resolveSibling("");
        if (Files.exists(path) || !Files.isDirectory(folder)) {
            return List.of(path);
        }
        try (Stream<Path> listed = Files.list(folder)) {
            List<Path> files = listed.sorted(Comparator.comparing(FileGroup::inNumberOrder))
                    .toList();
            return Stream.of("regex:", "glob:")
                    .map(syntax -> matching(files, syntax + path.getFileName()))
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .orElse(List.of(path));
        } catch (IOException failure) {
            throw InputFiles.unreadable(path, failure);
        }
    }

    private static List<Path> matching(List<Path> files, String pattern) {
        try {
            PathMatcher matcher = FileSystems.getDefault().getPathMatcher(pattern);
            return files.stream()
                    .filter(file -> matcher.matches(file.getFileName()))
                    .toList();
        } catch (PatternSyntaxException ofOtherSyntax) {
            return List.of();
        }
    }

    /** Puts part2 before part10. */
    private static String inNumberOrder(Path file) {
        return DIGITS.matcher(file.toString())
                .replaceAll(number -> "%30s".formatted(number.group()).replace(' ', '0'));
    }

    private static List<String> split(String text, String separator) {
        return Arrays.stream(text.split(separator))
                .filter(part -> !part.isEmpty())
                .toList();
    }
}
