package org.ontograph.algorithms.project;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** The shorthand that labels, types and properties share. */
final class Entries {
    private Entries() {}

    /**
     * Visits each name of a string, of a map from names to settings, or of a list of those.
     *
     * @param sourceKey the setting that a string in place of the settings stands for
     */
    static void parse(Value value, String sourceKey, BiConsumer<String, Settings> visitor) {
        for (Value element : Settings.elements(value)) {
            if (element instanceof StringValue name) {
                visitor.accept(name.value(), new Settings());
            } else if (element instanceof MapValue map) {
                map.entries().forEach((name, given) -> {
                    Settings settings =
                            new Settings(given instanceof StringValue ? toValue(Map.of(sourceKey, given)) : given);
                    visitor.accept(name, settings);
                    settings.finish();
                });
            } else {
                throw Settings.invalid("A " + sourceKey + " is projected by a string, a map or a list of those, not by "
                        + ValueText.brief(element) + ".");
            }
        }
    }

    /** What a projection calls a label or a type that is given by this name. */
    static String projectedName(String name) {
        return name.equals(Selection.ALL) ? Projection.UNNAMED : name;
    }

    /** The labels or types that a read of the graph takes for one of these. */
    static List<String> filter(String source) {
        return source.equals(Selection.ALL) ? List.of() : List.of(source);
    }
}
