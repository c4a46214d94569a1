package org.ontograph.genai;

import static org.ontograph.cypher.error.Status.ARGUMENT_ERROR;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** What a call may choose in place of the settings. Nothing here has a say in which address is called. */
public record EmbeddingOptions(
        @Nullable Provider provider,
        @Nullable String model,
        @Nullable Integer dimensions,
        @Nullable String token,
        @Nullable String deployment) {
    /** Leaves everything to the settings. */
    public static final EmbeddingOptions NONE = new EmbeddingOptions(null, null, null, null, null);

    /** Azure's {@code resource} is accepted so that queries written for Neo4j run; the endpoint decides. */
    private static final List<String> KEYS = List.of("model", "dimensions", "token", "deployment", "resource");

    static EmbeddingOptions of(Value provider, Value configuration) {
        if (!(provider instanceof StringValue name)) {
            throw ARGUMENT_ERROR.exception("The embedding provider must be a string, and must not be null");
        }
        if (!(configuration instanceof MapValue map)) {
            throw ARGUMENT_ERROR.exception("The embedding configuration must be a map, and must not be null");
        }
        for (String key : map.entries().keySet()) {
            if (!KEYS.contains(key)) {
                throw ARGUMENT_ERROR.exception("The embedding configuration has no key `" + key + "`; it takes "
                        + String.join(", ", KEYS) + ". The address is the setting genai.endpoint, never an argument");
            }
        }
        return new EmbeddingOptions(
                name.value().isEmpty() ? null : Provider.named(name.value()),
                text(map, "model"),
                dimensions(map.get("dimensions")),
                text(map, "token"),
                text(map, "deployment"));
    }

    /** For {@code ai.text.embed}, which has the dimensions among {@code vendorOptions}. We choose the size of a request ourselves. */
    static EmbeddingOptions ofVendor(Value provider, Value configuration) {
        if (!(configuration instanceof MapValue map)) {
            return of(provider, configuration);
        }
        Map<String, Value> flat = new HashMap<>(map.entries());
        flat.remove("maxBatchSize");
        if (flat.get("vendorOptions") instanceof MapValue vendor) {
            flat.remove("vendorOptions");
            flat.putAll(vendor.entries());
        }
        return of(provider, new MapValue(flat));
    }

    private static @Nullable String text(MapValue map, String key) {
        Value value = map.get(key);
        if (value instanceof StringValue text) {
            return text.value();
        }
        if (value.isNull()) {
            return null;
        }
        throw ARGUMENT_ERROR.exception("`" + key + "` of the embedding configuration must be a string");
    }

    private static @Nullable Integer dimensions(Value value) {
        if (value instanceof IntegerValue integer && integer.value() > 0 && integer.value() <= Integer.MAX_VALUE) {
            return (int) integer.value();
        }
        if (value.isNull()) {
            return null;
        }
        throw ARGUMENT_ERROR.exception("`dimensions` of the embedding configuration must be a positive integer");
    }

    @Override
    public String toString() {
        return "EmbeddingOptions[provider=" + provider + ", model=" + model + "]";
    }
}
