package org.ontograph.compat.schema;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.catalog.IndexDefinition;

/** The OPTIONS of an index. Neo4j's providers and spatial bounds are accepted and shown, and change nothing. */
public final class IndexOptions {
    private IndexOptions() {}

    public static String provider(IndexKind kind) {
        return switch (kind) {
            case LOOKUP -> "token-lookup-1.0";
            case TEXT, VECTOR -> kind.name().toLowerCase(Locale.ROOT) + "-2.0";
            case RANGE, POINT, FULLTEXT -> kind.name().toLowerCase(Locale.ROOT) + "-1.0";
        };
    }

    public static Fields shown(IndexDefinition index) {
        return new Fields().put("indexConfig", index.options()).put("indexProvider", provider(index.kind()));
    }

    /** The checked {@code indexConfig} of the options, with its defaults. */
    public static MapValue config(IndexKind kind, Value options) {
        Map<String, Value> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        entries.putAll(Read.map(options, "OPTIONS"));
        Value provider = entries.remove("indexProvider");
        Value config = Objects.requireNonNullElse(entries.remove("indexConfig"), MapValue.EMPTY);
        if (!entries.isEmpty()) {
            throw Status.SYNTAX_ERROR.exception(
                    "Invalid option provided, valid options are `indexProvider` and `indexConfig`.");
        }
        if (provider != null && !isProvider(kind, ValueText.toString(provider))) {
            throw invalid(
                    kind,
                    " with specified index provider " + ValueText.brief(provider)
                            + ". The available index providers for the given type: ['" + provider(kind) + "'].");
        }
        if (!(config instanceof MapValue map)) {
            throw invalid(kind, " with specified index config " + ValueText.brief(config) + ". Expected a map.");
        }
        if (kind == IndexKind.VECTOR || kind == IndexKind.FULLTEXT) {
            return map;
        }
        Map<String, Value> settings = kind == IndexKind.POINT ? spatialBounds() : new TreeMap<>();
        map.entries().forEach((key, value) -> {
            if (settings.put(key, value) == null) {
                throw invalid(kind, " with specified index config: `" + key + "` is no setting of such an index.");
            }
        });
        return new MapValue(settings);
    }

    private static Map<String, Value> spatialBounds() {
        Map<String, Value> bounds = new TreeMap<>();
        for (Crs crs : Crs.values()) {
            double[] most = Arrays.copyOf(
                    crs == Crs.WGS_84 || crs == Crs.WGS_84_3D
                            ? new double[] {180, 90, 1e6}
                            : new double[] {1e6, 1e6, 1e6},
                    crs.dimensions());
            bounds.put("spatial." + crs.cypherName() + ".max", ListValue.ofFloats(most));
            bounds.put(
                    "spatial." + crs.cypherName() + ".min",
                    ListValue.ofFloats(Arrays.stream(most).map(bound -> -bound).toArray()));
        }
        return bounds;
    }

    private static boolean isProvider(IndexKind kind, String name) {
        return name.equalsIgnoreCase(provider(kind))
                || name.equalsIgnoreCase(provider(kind).replace("2.0", "1.0"));
    }

    private static CypherException invalid(IndexKind kind, String reason) {
        return Status.INVALID_ARGUMENTS.exception(
                "Could not create " + kind.name().toLowerCase(Locale.ROOT) + " index" + reason);
    }
}
