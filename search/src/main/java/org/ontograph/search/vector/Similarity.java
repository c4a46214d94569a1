package org.ontograph.search.vector;

import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.error.Status;

/** How an index compares vectors. */
enum Similarity {
    COSINE,
    EUCLIDEAN,
    INNER_PRODUCT;

    static Similarity named(String name) {
        return Arrays.stream(values())
                .filter(similarity -> similarity.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Status.EXECUTION_FAILED.exception("'" + name
                        + "' is an unsupported vector similarity function. Supported: " + List.of(values())));
    }

    /** pgvector's for the distance. */
    String operator() {
        return switch (this) {
            case COSINE -> "<=>";
            case EUCLIDEAN -> "<->";
            case INNER_PRODUCT -> "<#>";
        };
    }

    /** Neo4j's score, in single precision, for pgvector's distance. */
    float score(double distance) {
        return (float)
                switch (this) {
                    case COSINE -> Math.max(0, Math.min(1, 1 - distance / 2));
                    case EUCLIDEAN -> 1 / (1 + distance * distance);
                    case INNER_PRODUCT -> (1 - distance) / 2;
                };
    }
}
