package org.ontograph.algorithms.definition;

import static org.ontograph.algorithms.definition.Column.MUTATE_MILLIS;
import static org.ontograph.algorithms.definition.Column.NODE_PROPERTIES_WRITTEN;
import static org.ontograph.algorithms.definition.Column.RELATIONSHIPS_WRITTEN;
import static org.ontograph.algorithms.definition.Column.SIMILARITY_PAIRS;
import static org.ontograph.algorithms.definition.Column.WRITE_MILLIS;

import java.util.Locale;
import org.ontograph.algorithms.job.Settings;

/** What becomes of an algorithm's result. */
public enum Mode {
    STREAM("Gives its rows."),
    STATS("Gives a summary."),
    MUTATE("Adds the result to the projection."),
    WRITE("Writes the result to the graph.");

    private final String description;

    Mode(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** As in a procedure's name. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean stores() {
        return this == MUTATE || this == WRITE;
    }

    /** The property that the result is stored under; empty text if it is not stored. */
    public String property(Settings settings) {
        return stores() ? settings.requiredName(label() + "Property") : "";
    }

    public String relationshipType(Settings settings) {
        return stores() ? settings.requiredName(label() + "RelationshipType") : "";
    }

    boolean shows(Column column) {
        return switch (column) {
            case MUTATE_MILLIS -> this == MUTATE;
            case WRITE_MILLIS -> this == WRITE;
            case NODE_PROPERTIES_WRITTEN, RELATIONSHIPS_WRITTEN -> stores();
            case SIMILARITY_PAIRS -> !stores();
            default -> true;
        };
    }
}
