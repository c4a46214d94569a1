package org.ontograph.transfer.csv;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.transfer.TransferException;

/**
 * What an ordinary table's header does not say. An id, start or end column is named as {@code Heading} or
 * {@code Heading(Space)}.
 *
 * @param rowsToSkip null unless the user has said where the header is
 */
public record Spreadsheet(
        List<String> idColumns,
        List<String> startColumns,
        List<String> endColumns,
        Map<String, String> columnTypes,
        @Nullable String dateFormat,
        boolean decimalComma,
        @Nullable Integer rowsToSkip) {
    public static final Spreadsheet NONE =
            new Spreadsheet(List.of(), List.of(), List.of(), Map.of(), null, false, null);

    public Spreadsheet {
        if (rowsToSkip != null && rowsToSkip < 0) {
            throw new TransferException("--skip-rows cannot be negative");
        }
    }

    /** With an optional time of day after it. */
    static DateTimeFormatter formatter(String dateFormat) {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(dateFormat + "[ H:mm[:ss]]")
                .parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    /** The headings as {@code neo4j-admin} would have them. Of a file's columns, only the first that is named takes a role. */
    List<String> annotate(List<String> headings, boolean ofNodes) {
        List<String> annotated = new ArrayList<>(headings);
        annotated.replaceAll(
                heading -> columnTypes.containsKey(heading) ? heading + ":" + columnTypes.get(heading) : heading);
        if (ofNodes) {
            assign(idColumns, ":ID", headings, annotated);
        } else {
            assign(startColumns, ":START_ID", headings, annotated);
            assign(endColumns, ":END_ID", headings, annotated);
        }
        return annotated;
    }

    private void assign(List<String> named, String role, List<String> headings, List<String> annotated) {
        for (int i = 0; i < headings.size(); i++) {
            String heading = headings.get(i);
            Optional<String> name =
                    named.stream().filter(each -> names(each, heading)).findFirst();
            if (name.isPresent() && !annotated.get(i).startsWith(heading + ":START_ID")) {
                String type = columnTypes.containsKey(heading) ? "{id-type:" + columnTypes.get(heading) + "}" : "";
                annotated.set(i, heading + role + name.get().substring(heading.length()) + type);
                return;
            }
        }
    }

    private static boolean names(String name, String heading) {
        return name.equals(heading) || (name.startsWith(heading + "(") && name.endsWith(")"));
    }

    /** A misspelt name would otherwise change nothing, and say nothing. */
    void requireNamesAmong(Set<String> headings) {
        Stream.of(idColumns, startColumns, endColumns, columnTypes.keySet())
                .flatMap(Collection::stream)
                .filter(name -> headings.stream().noneMatch(heading -> names(name, heading)))
                .findFirst()
                .ifPresent(name -> {
                    throw new TransferException("No file has a column '" + name + "'. The headings are " + headings
                            + ". If a title is above the header, give --skip-rows.");
                });
    }
}
