package org.ontograph.search.vector;

import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.index.IndexConfig;
import org.ontograph.store.catalog.IndexDefinition;

/** The settings of a vector index. The catalog fills in those that are left out. */
public final class VectorConfig {
    static final String DIMENSIONS = "vector.dimensions";
    static final String SIMILARITY = "vector.similarity_function";
    static final String SOURCE = IndexDefinition.SOURCE_PROPERTY;
    private static final String LINKS = "vector.hnsw.m";
    private static final String EFFORT = "vector.hnsw.ef_construction";

    private static final String QUANTIZATION = "vector.quantization.type";
    private static final List<String> QUANTIZATIONS = List.of("BINARY", "NONE", "SCALAR");
    private static final String EXPANSION = "vector.default_search_expansion_factor";
    private static final double MOST_EXPANSION = 10_000;
    private static final Map<String, Integer> MAXIMA = Map.of(DIMENSIONS, 4096, LINKS, 512, EFFORT, 3200);
    private static final Map<String, CypherType> TYPES = Map.of(
            DIMENSIONS,
            INTEGER,
            LINKS,
            INTEGER,
            EFFORT,
            INTEGER,
            SIMILARITY,
            STRING,
            SOURCE,
            STRING,
            "vector.quantization.enabled",
            BOOLEAN,
            QUANTIZATION,
            STRING,
            EXPANSION,
            new CypherType.Union(List.of(INTEGER, CypherType.Simple.FLOAT)));

    private VectorConfig() {}

    /** Checks the settings of a new index, and gives them as the catalog keeps them. */
    public static MapValue of(MapValue given) {
        Map<String, Value> config = IndexConfig.read(given, "vector", TYPES);
        MAXIMA.forEach((key, most) -> {
            if (config.get(key) instanceof IntegerValue number && (number.value() < 1 || number.value() > most)) {
                throw Status.EXECUTION_FAILED.exception("'" + key + "' must be between 1 and " + most + " inclusively");
            }
        });
        if (config.get(SIMILARITY) instanceof StringValue name) {
            config.put(
                    SIMILARITY, new StringValue(Similarity.named(name.value()).name()));
        }
        if (config.get(QUANTIZATION) instanceof StringValue name) {
            String type = name.value().toUpperCase(Locale.ROOT);
            if (!QUANTIZATIONS.contains(type)) {
                throw Status.INVALID_ARGUMENTS.exception(
                        "'" + type + "' is an unsupported '" + QUANTIZATION + "'. Supported: " + QUANTIZATIONS);
            }
            config.put(QUANTIZATION, new StringValue(type));
        }
        if (config.get(EXPANSION) instanceof NumberValue factor) {
            if (!(factor.asDouble() >= 1 && factor.asDouble() <= MOST_EXPANSION)) {
                throw Status.INVALID_ARGUMENTS.exception(
                        "'" + EXPANSION + "' must be between 1.0 and " + MOST_EXPANSION + " inclusively");
            }
            config.put(EXPANSION, new FloatValue(factor.asDouble()));
        }
        return new MapValue(config);
    }
}
