package org.ontograph.bolt.backend;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.packstream.PackWriter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads the engine's classes in a new backend, so that a client's first statements do not wait for that. */
final class WarmUp {
    private static final Logger LOG = LoggerFactory.getLogger(WarmUp.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(5);
    private static final Backend.Context CONTEXT = new Backend.Context(true, "ontograph: warming up", false);
    private static final byte[] PARAMETERS =
            new PackWriter().beginMap(1).writeString("id").writeInteger(0).toByteArray();

    /** Cheap on a graph of any size, and none writes. */
    private static final List<String> STATEMENTS = List.of(
            "RETURN $id AS id",
            "MATCH (n) RETURN n, labels(n), n.name LIMIT 1",
            "UNWIND range(1, 100) AS i WITH i % 7 AS k, count(*) AS n, collect(toString(i)) AS texts WHERE n > $id RETURN k, size(texts) ORDER BY k DESC LIMIT 3",
            "MATCH (n) WITH n LIMIT 1 OPTIONAL MATCH (n)-[r:WARM_UP]->(m:WarmUp {id: $id}) RETURN r, m.name",
            "EXPLAIN MATCH (a:WarmUp {id: $id})-[:WARM_UP*1..2]-(b) WHERE b.name = 'x' RETURN DISTINCT b.name");

    private WarmUp() {}

    /** Gives way, after the first statement, as soon as the backend is wanted. */
    static void run(Backend backend, String graph, BooleanSupplier wanted) {
        try {
            for (String statement : STATEMENTS) {
                backend.runAndDiscard(graph, statement, PARAMETERS, CONTEXT, TIMEOUT);
                if (wanted.getAsBoolean()) {
                    return;
                }
            }
        } catch (CypherException e) {
            LOG.debug("A warm-up ended early: {}", e.status().code());
        }
    }
}
