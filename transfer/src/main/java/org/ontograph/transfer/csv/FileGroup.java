package org.ontograph.transfer.csv;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.ontograph.transfer.TransferException;

/**
 * Files that share the first one's header, written {@code [Name[:Name]=]file[,file]}.
 *
 * @param names labels for every node, or the type of each relationship that names none
 */
public record FileGroup(List<String> names, List<Path> files) {
    public static FileGroup parse(String argument) {
        int equals = argument.indexOf('=');
        boolean named = equals >= 0 && !argument.substring(0, equals).contains("/");
        List<String> names = named ? split(argument.substring(0, equals), ":") : List.of();
        List<Path> files = split(named ? argument.substring(equals + 1) : argument, ",").stream()
                .map(Path::of)
                .toList();
        if (files.isEmpty()) {
            throw new TransferException("'" + argument + "' names no file");
        }
        return new FileGroup(names, files);
    }

    private static List<String> split(String text, String separator) {
        return Arrays.stream(text.split(separator))
                .filter(part -> !part.isEmpty())
                .toList();
    }
}
