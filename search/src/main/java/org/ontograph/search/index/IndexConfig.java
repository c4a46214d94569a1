package org.ontograph.search.index;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** Checks the OPTIONS of an index command. As in Neo4j, their keys ignore case. */
public final class IndexConfig {
    private IndexConfig() {}

    /** The settings under {@code indexConfig}, with keys in lower case and values of the given types. */
    public static Map<String, Value> read(
            MapValue options, String kind, List<String> providers, Map<String, CypherType> types) {
        Map<String, Value> config = new TreeMap<>();
        options.entries().forEach((option, value) -> {
            if (option.equalsIgnoreCase("indexConfig") && value instanceof MapValue settings) {
                settings.entries().forEach((key, setting) -> config.put(key.toLowerCase(Locale.ROOT), setting));
            } else if (!option.equalsIgnoreCase("indexProvider")) {
                throw invalid(kind, "its options are `indexProvider`, and `indexConfig`, which is a map");
            } else if (!(value instanceof StringValue provider && providers.contains(provider.value()))) {
                throw invalid(kind, "its index providers are " + providers);
            }
        });
        config.forEach((key, value) -> {
            CypherType type = types.get(key);
            if (type == null) {
                throw invalid(
                        kind, "'" + key + "' is an unrecognized setting. Supported: " + new TreeSet<>(types.keySet()));
            }
            if (value.isNull()) {
                throw Status.EXECUTION_FAILED.exception("'" + key + "' must not be null");
            }
            if (!Types.conforms(value, type)) {
                throw invalid(kind, "'" + key + "' must be of type " + Types.name(type));
            }
        });
        return config;
    }

    private static CypherException invalid(String kind, String reason) {
        return Status.INVALID_ARGUMENTS.exception("Could not create " + kind + " index: " + reason);
    }
}
