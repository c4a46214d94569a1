package org.ontograph.search.text;

import java.util.Map;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.index.IndexConfig;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.analysis.TextAnalyzer;

/** The settings of a full-text index. The catalog fills in those that are left out. */
public final class TextConfig {
    private static final String ANALYZER = "fulltext.analyzer";
    private static final Map<String, CypherType> TYPES =
            Map.of(ANALYZER, CypherType.Simple.STRING, "fulltext.eventually_consistent", CypherType.Simple.BOOLEAN);

    private TextConfig() {}

    /** Checks the settings of a new index, and gives them as the catalog keeps them. */
    public static MapValue of(MapValue given) {
        Map<String, Value> config = IndexConfig.read(given, "fulltext", TYPES);
        if (config.get(ANALYZER) instanceof StringValue name) {
            TextAnalyzer.named(name.value(), Status.EXECUTION_FAILED);
        }
        return new MapValue(config);
    }

    static TextAnalyzer analyzerOf(SearchIndex index) {
        return TextAnalyzer.named(index.option(ANALYZER).orElseThrow(), Status.EXECUTION_FAILED);
    }
}
