package org.ontograph.compat.meta;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.Shape;

/** Counts a graph, and looks at its properties. */
final class CensusTaker {
    /** Properties are looked for in this many relationships for each node that a sample asks for. */
    private static final long RELATIONSHIPS_PER_SAMPLE = 25;

    private CensusTaker() {}

    /** @param sample APOC's sample size; when negative, the properties of every relationship are looked at */
    static Census take(GraphSession session, long sample, Guard guard) {
        Shape shape = session.counts().shape(guard);
        double share =
                sample < 0 ? 1 : Math.min(1, (double) sample * RELATIONSHIPS_PER_SAMPLE / (shape.relationships() + 1));
        return new Census(
                shape.nodes(),
                shape.links(),
                shape.fans(),
                properties(session, share, session.counts().exemplars()));
    }

    private static Map<Census.Owner, SortedMap<String, String>> properties(
            GraphSession session, double share, Optional<long[]> exemplars) {
        record Observed(Census.Owner owner, String key, String dataType) {}
        Map<Census.Owner, SortedMap<String, String>> properties = new HashMap<>();
        session.sql()
                .list(
                        "SELECT kind = 'entity', type_name, name, data_type"
                                + " FROM ontograph.observed_properties(?::text::name, ?::float8::float4, CASE WHEN ? THEN ?::int8[] END)",
                        row -> new Observed(
                                new Census.Owner(
                                        row.getBoolean(1) ? Entity.NODE : Entity.RELATIONSHIP, row.getString(2)),
                                row.getString(3),
                                row.getString(4)),
                        session.catalog().tables().schema(),
                        100 * share,
                        exemplars.isPresent(),
                        exemplars.orElse(new long[0]))
                .forEach(observed -> properties
                        .computeIfAbsent(observed.owner(), owner -> new TreeMap<>())
                        .put(observed.key(), observed.dataType()));
        return properties;
    }
}
