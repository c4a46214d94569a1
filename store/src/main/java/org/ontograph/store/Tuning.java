package org.ontograph.store;

import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.store.packed.CacheMode;

/**
 * The PostgreSQL settings that change speed, and never answers.
 *
 * @param hasUpkeep whether a listener takes on the work that statements leave for later
 */
public record Tuning(CacheMode cache, boolean pushdown, boolean hasUpkeep) {
    static final String FIELDS = "coalesce(current_setting('ontograph.cache', true), ''),"
            + " coalesce(current_setting('ontograph.pushdown', true), ''),"
            + " current_setting('ontograph.has_upkeep', true) = 'on'";

    static Tuning of(String cache, String pushdown, boolean hasUpkeep) {
        CacheMode mode =
                switch (cache) {
                    case "", "on" -> CacheMode.ON;
                    case "off" -> CacheMode.OFF;
                    case "eager" -> CacheMode.EAGER;
                    default -> throw invalid("ontograph.cache", cache, "on, off or eager");
                };
        return switch (pushdown) {
            case "", "on" -> new Tuning(mode, true, hasUpkeep);
            case "off" -> new Tuning(mode, false, hasUpkeep);
            default -> throw invalid("ontograph.pushdown", pushdown, "on or off");
        };
    }

    private static CypherException invalid(String setting, String value, String allowed) {
        return Status.ARGUMENT_ERROR.exception(
                "The setting " + setting + " must be " + allowed + ", not '" + value + "'.");
    }
}
