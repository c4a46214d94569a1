package org.ontograph.cypher.function;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ontograph.cypher.routine.CypherFunction;

/** GQL's names for functions that Cypher has. */
public final class FunctionAliases {
    private static final Map<String, String> ORIGINALS = Map.ofEntries(
            Map.entry("ceiling", "ceil"),
            Map.entry("collect_list", "collect"),
            Map.entry("duration_between", "duration.between"),
            Map.entry("ln", "log"),
            Map.entry("local_datetime", "localdatetime"),
            Map.entry("local_time", "localtime"),
            Map.entry("path_length", "length"),
            Map.entry("percentile_cont", "percentileCont"),
            Map.entry("percentile_disc", "percentileDisc"),
            Map.entry("stdev_pop", "stdevp"),
            Map.entry("stdev_samp", "stdev"),
            Map.entry("zoned_datetime", "datetime"),
            Map.entry("zoned_time", "time"));

    private FunctionAliases() {}

    /** The name under which plans know a function. */
    public static String original(String name) {
        return ORIGINALS.getOrDefault(name.toLowerCase(Locale.ROOT), name);
    }

    /** The functions, and each once more under its other name. */
    static List<CypherFunction> addedTo(List<CypherFunction> functions) {
        List<CypherFunction> all = new ArrayList<>(functions);
        ORIGINALS.forEach((alias, original) -> functions.stream()
                .filter(function -> function.name().equals(original))
                .forEach(function -> all.add(new CypherFunction(
                        alias,
                        function.category(),
                        "The same as " + original + ".",
                        function.signatures(),
                        function.body(),
                        function.deterministic()))));
        return List.copyOf(all);
    }
}
