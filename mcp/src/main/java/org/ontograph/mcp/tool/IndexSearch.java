package org.ontograph.mcp.tool;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;

/** One call of {@code ontograph.search}: by meaning, by words, or by both with their ranks fused. */
record IndexSearch(Optional<SearchIndex> byMeaning, Optional<SearchIndex> byWords) {
    /** One search for each pair of a vector index and a full-text index on a label, and one for each that is left. */
    static List<IndexSearch> covering(List<SearchIndex> indexes, List<Double> vector) {
        List<SearchIndex> fullText =
                indexes.stream().filter(index -> !index.isVector()).toList();
        Set<SearchIndex> unpaired = new LinkedHashSet<>(fullText);
        List<IndexSearch> searches = new ArrayList<>();
        for (SearchIndex index : indexes) {
            if (index.takes(vector)) {
                Optional<SearchIndex> partner = fullText.stream()
                        .filter(words -> words.labels().containsAll(index.labels()))
                        .findFirst();
                partner.ifPresent(unpaired::remove);
                searches.add(new IndexSearch(Optional.of(index), partner));
            }
        }
        unpaired.forEach(words -> searches.add(new IndexSearch(Optional.empty(), Optional.of(words))));
        return searches;
    }

    /** @param label empty for any */
    Value config(List<Double> vector, String label) {
        Map<String, Value> config = new HashMap<>();
        byMeaning.ifPresent(index -> {
            config.put("vectorIndex", Values.value(index.name()));
            config.put("vector", Values.value(vector));
        });
        byWords.ifPresent(index -> config.put("fulltextIndex", Values.value(index.name())));
        if (!label.isEmpty()
                && Stream.concat(byMeaning.stream(), byWords.stream())
                        .anyMatch(index -> index.labels().size() > 1)) {
            config.put("filter", Values.value("$label IN labels(node)"));
            config.put("parameters", Values.parameters("label", label));
        }
        return Values.value(config);
    }
}
