package org.ontograph.store.write;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.temporal.IsoParser;
import org.ontograph.store.catalog.Ontology;
import org.ontograph.store.catalog.Ontology.DeclaredProperty;
import org.ontograph.store.catalog.Ontology.DeclaredType;

/**
 * Converts a value to the type that the ontology declares for it, so that the statement reads what will be stored. What
 * does not convert is left for the database to refuse, by the rule's name. Whatever
 * {@code ontograph.convert_value} converts must convert here too, and alike, or MERGE would miss what it stored.
 */
public final class DeclaredValues {
    private static final Pattern SPACE_BEFORE_TIME = Pattern.compile("(?<=^\\d{4}-\\d\\d-\\d\\d) ");

    private DeclaredValues() {}

    public static Value convert(Ontology ontology, Supplier<List<String>> labelsOrType, String key, Value value) {
        if (ontology.types().isEmpty() || !(value instanceof StringValue || value instanceof IntegerValue)) {
            return value;
        }
        for (DeclaredType type : ontology.types().values()) {
            for (DeclaredProperty property : type.properties()) {
                if (property.name().equals(key)
                        && converts(property.dataType(), value)
                        && labelsOrType.get().stream()
                                .anyMatch(name -> isOf(ontology.types().get(name), type))) {
                    return convert(property.dataType(), value);
                }
            }
        }
        return value;
    }

    private static boolean isOf(@Nullable DeclaredType given, DeclaredType declaring) {
        return given != null
                && (given.name().equals(declaring.name()) || given.ancestors().contains(declaring.name()));
    }

    private static boolean converts(String dataType, Value value) {
        return switch (dataType) {
            case "date", "datetime" -> value instanceof StringValue;
            case "float", "real" -> value instanceof IntegerValue;
            default -> false;
        };
    }

    private static Value convert(String dataType, Value value) {
        if (!(value instanceof StringValue text)) {
            return new FloatValue(((IntegerValue) value).asDouble());
        }
        try {
            return dataType.equals("date")
                    ? IsoParser.date(text.value())
                    : IsoParser.dateTime(SPACE_BEFORE_TIME.matcher(text.value()).replaceFirst("T"));
        } catch (CypherException notIso) {
            return value;
        }
    }
}
