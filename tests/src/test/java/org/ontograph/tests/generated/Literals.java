package org.ontograph.tests.generated;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Value;
import org.neo4j.driver.types.IsoDuration;

/** Spells values in Cypher. */
final class Literals {
    private Literals() {}

    /** Empty for the kinds that are only sent as parameters. */
    static Optional<String> of(Value value) {
        return Optional.ofNullable(value.isNull() ? "null" : spell(value.asObject()));
    }

    private static @Nullable String spell(Object value) {
        if (value instanceof String text) {
            return text.chars().anyMatch(Character::isISOControl)
                    ? null
                    : "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
        } else if (value instanceof List<?> list) {
            List<@Nullable String> elements = list.stream().map(Literals::spell).toList();
            return elements.contains(null) ? null : elements.toString();
        } else if (value instanceof LocalDate) {
            return "date('" + value + "')";
        } else if (value instanceof LocalDateTime) {
            return "localdatetime('" + value + "')";
        } else if (value instanceof ZonedDateTime) {
            return "datetime('" + value + "')";
        } else if (value instanceof IsoDuration) {
            return "duration('" + value + "')";
        }
        return value instanceof Number || value instanceof Boolean ? value.toString() : null;
    }
}
