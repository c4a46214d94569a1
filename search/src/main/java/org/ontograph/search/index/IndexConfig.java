package org.ontograph.search.index;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** Checks the {@code indexConfig} of an index command. As in Neo4j, its keys ignore case. */
public final class IndexConfig {
    private IndexConfig() {}

    /** The settings, with keys in lower case and values of the given types. */
    public static Map<String, Value> read(MapValue given, String kind, Map<String, CypherType> types) {
        Map<String, Value> config = new TreeMap<>();
        given.entries().forEach((key, value) -> config.put(key.toLowerCase(Locale.ROOT), value));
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
