package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/**
 * Checks that a statement was given its parameters, and that their types fit where they stand. As in Neo4j, one that
 * does not fit is a syntax error, however few rows reach it. Not for use by several threads at once.
 */
public final class ParameterCheck {
    private static final int MOST_REMEMBERED = 16;

    private final String text;
    private final List<String> names;
    private final Library library;
    private final Set<List<StaticType>> accepted = new HashSet<>();

    /** Kept for the first run alone, since few statements are given other types later. */
    private @Nullable ParsedStatement parsed;

    public ParameterCheck(String text, ParsedStatement parsed, CheckedStatement statement, Library library) {
        this.text = text;
        this.names = List.copyOf(statement.parameters());
        this.parsed = names.isEmpty() ? null : parsed;
        this.library = library;
    }

    public void require(Map<String, Value> given) {
        List<StaticType> types = new ArrayList<>(names.size());
        for (String name : names) {
            Value value = given.get(name);
            if (value == null) {
                throw Status.PARAMETER_MISSING.exception(names.stream()
                        .filter(each -> !given.containsKey(each))
                        .collect(Collectors.joining(", ", "Expected parameter(s): ", "")));
            }
            types.add(typeOf(value));
        }
        if (!types.isEmpty() && !accepted.contains(types)) {
            checkWith(types);
        }
    }

    /** Some drivers send every number as a float, so a float is judged only when it is used. */
    private static StaticType typeOf(Value value) {
        return switch (value.kind()) {
            case FLOAT, BYTES, NULL -> StaticType.ANY;
            case LIST -> StaticType.LIST;
            default -> StaticType.of(Types.of(value));
        };
    }

    private void checkWith(List<StaticType> types) {
        Map<String, StaticType> byName = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            byName.put(names.get(i), types.get(i));
        }
        ParsedStatement unchecked = Objects.requireNonNullElseGet(parsed, () -> CypherParser.parse(text));
        parsed = null;
        Checker.check(unchecked, library, byName);
        if (accepted.size() == MOST_REMEMBERED) {
            accepted.clear();
        }
        accepted.add(types);
    }
}
