package org.ontograph.store.mapped.catalog;

import java.util.List;
import org.ontograph.cypher.graph.Direction;

/**
 * How the rows of an edge table refer to those of a vertex table.
 *
 * @param columns of the edge table
 * @param referenced the columns of the vertex table that they equal
 * @param enforced whether a foreign key makes sure that the vertex exists
 */
public record Endpoint(ElementTable vertex, List<String> columns, List<String> referenced, boolean enforced) {
    /** The two ends of a relationship. */
    public enum Side {
        SOURCE,
        TARGET;

        public Side opposite() {
            return this == SOURCE ? TARGET : SOURCE;
        }

        /** The ends from which relationships are followed in a direction. */
        public static List<Side> near(Direction direction) {
            return switch (direction) {
                case OUTGOING -> List.of(SOURCE);
                case INCOMING -> List.of(TARGET);
                case BOTH -> List.of(SOURCE, TARGET);
            };
        }
    }
}
