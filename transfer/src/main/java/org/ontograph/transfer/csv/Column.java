package org.ontograph.transfer.csv;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.value.Value;

/**
 * One field of a header, written {@code name:type(space){option: value}}.
 *
 * @param property the key that the column is stored under; empty if it is not stored
 * @param space the set of ids, in a column that holds ids
 */
record Column(
        String heading,
        Role role,
        String property,
        String space,
        Map<String, String> options,
        Function<String, Value> parser) {
    enum Role {
        PROPERTY,
        ID,
        LABEL,
        START_ID,
        END_ID,
        TYPE,
        IGNORE
    }

    private static final Pattern HEADING = Pattern.compile(
            "(?<name>.*?)(?::\\s*(?<type>\\w+(?:\\[])?)(?<early>\\{[^{}]*}(?=\\())?"
                    + "(?:\\((?<space>[^()]*)\\))?(?<options>\\{[^{}]*})?)?",
            Pattern.DOTALL);

    /** @param idTypes the type of the ids in each space that nodes have declared */
    static Column parse(String heading, CsvOptions csv, Map<String, String> idTypes) {
        Matcher parts = HEADING.matcher(heading);
        if (!parts.matches()) {
            throw new IllegalStateException("The pattern of a heading matches any text");
        }
        String name = parts.group("name").strip();
        String type = Objects.requireNonNullElse(parts.group("type"), "string");
        Map<String, String> options = FieldParsers.map(Objects.requireNonNullElse(
                parts.group("options"), Objects.requireNonNullElse(parts.group("early"), "{}")));
        String space = Objects.requireNonNullElse(parts.group("space"), "").strip();
        Role role = Arrays.stream(Role.values())
                .filter(known -> known != Role.PROPERTY && known.name().equalsIgnoreCase(type))
                .findFirst()
                .orElse(Role.PROPERTY);
        String storedAs =
                switch (role) {
                    case PROPERTY -> type;
                    case ID -> options.getOrDefault("id-type", csv.idType());
                    case START_ID, END_ID -> options.getOrDefault("id-type", idTypes.getOrDefault(space, csv.idType()));
                    case LABEL -> "string[]";
                    case TYPE, IGNORE -> "string";
                };
        return new Column(
                heading,
                role,
                role == Role.PROPERTY || role == Role.ID ? name : "",
                space,
                options,
                FieldParsers.of(storedAs, options, csv));
    }
}
