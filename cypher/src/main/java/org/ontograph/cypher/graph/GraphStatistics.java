package org.ontograph.cypher.graph;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;

/**
 * What the planner may know of a graph's data. An answer may cost a read when it is first asked for. Estimates steer
 * speed, never answers. A label or type that is null stands for all nodes or relationships.
 */
public interface GraphStatistics {
    /** Guesses that suit any graph, and tell nothing of this one. */
    GraphStatistics UNKNOWN = new GraphStatistics() {
        @Override
        public Population population(Entity entity, @Nullable String labelOrType) {
            double all = entity == Entity.NODE ? 30_000 : 90_000;
            return new Population(labelOrType == null ? all : all / 3, LabelShares.UNKNOWN);
        }

        @Override
        public Degrees degrees(@Nullable String label, List<String> types, Direction direction) {
            double mean = (types.isEmpty() ? 3 : 2) * (direction == Direction.BOTH ? 2 : 1);
            return new Degrees(mean, 1, LabelShares.UNKNOWN, mean);
        }

        @Override
        public PropertyValues values(Entity entity, @Nullable String labelOrType, String key) {
            return new PropertyValues(1, 10_000, List.of());
        }
    };

    /** The share of some nodes that has each label, as seen in a sample of so many. */
    record LabelShares(Map<String, Double> shares, int sampled) {
        public static final LabelShares UNKNOWN = new LabelShares(Map.of(), 0);

        public double of(String label) {
            return sampled == 0 ? 0.5 : shares.getOrDefault(label, 0.0);
        }
    }

    record Population(double count, LabelShares labels) {}

    /**
     * How many relationships a node has.
     *
     * @param error the relative standard error of the mean
     * @param neighbours the labels at the far end of a relationship
     * @param neighbourDegree how many such relationships that end has; above the mean degree there, if some are hubs
     */
    record Degrees(double mean, double error, LabelShares neighbours, double neighbourDegree) {}

    /**
     * @param presence the share of the entities that have the property
     * @param sample the values of some entities, with Cypher's null for those that have none
     */
    record PropertyValues(double presence, double distinct, List<Value> sample) {}

    Population population(Entity entity, @Nullable String labelOrType);

    Degrees degrees(@Nullable String label, List<String> types, Direction direction);

    PropertyValues values(Entity entity, @Nullable String labelOrType, String key);
}
