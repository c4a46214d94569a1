package org.ontograph.algorithms.definition;

import static org.ontograph.algorithms.definition.Column.COMPUTE_MILLIS;
import static org.ontograph.algorithms.definition.Column.CONFIGURATION;
import static org.ontograph.algorithms.definition.Column.MUTATE_MILLIS;
import static org.ontograph.algorithms.definition.Column.NODE_PROPERTIES_WRITTEN;
import static org.ontograph.algorithms.definition.Column.POST_PROCESSING_MILLIS;
import static org.ontograph.algorithms.definition.Column.PRE_PROCESSING_MILLIS;
import static org.ontograph.algorithms.definition.Column.WRITE_MILLIS;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.MapValue;

/**
 * All that the modes need to know of an algorithm.
 *
 * @param summary the columns of all modes but {@code stream}, of which each shows its own
 */
public record Algorithm(
        String name,
        String description,
        Set<Trait> traits,
        Set<Mode> modes,
        List<Column> streamed,
        List<Column> summary,
        Memory memory,
        Planner planner) {
    /** The usual first columns of a summary. */
    static final List<Column> STORED = List.of(MUTATE_MILLIS, WRITE_MILLIS, NODE_PROPERTIES_WRITTEN);

    /** The usual last ones. */
    static final List<Column> TIMED =
            List.of(POST_PROCESSING_MILLIS, PRE_PROCESSING_MILLIS, COMPUTE_MILLIS, CONFIGURATION);

    /** Reads the settings, before any work is done. */
    @FunctionalInterface
    public interface Planner {
        Computation plan(Settings settings, Mode mode);
    }

    @FunctionalInterface
    public interface Computation {
        Outcome run(Subgraph graph, Job job);
    }

    /** About how many bytes a run holds, with the settings as they were resolved. */
    @FunctionalInterface
    public interface Memory {
        long bytes(long nodes, long relationships, MapValue configuration);
    }

    static Builder named(String name, String description, Trait... traits) {
        return new Builder(name, description, Set.of(traits));
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public List<Column> columns(Mode mode) {
        return mode == Mode.STREAM
                ? streamed
                : summary.stream().filter(mode::shows).toList();
    }

    static final class Builder {
        private final String name;
        private final String description;
        private final Set<Trait> traits;
        private final List<Column> summary = new ArrayList<>();
        private Set<Mode> modes = EnumSet.allOf(Mode.class);
        private List<Column> streamed = List.of();
        private Memory memory = (nodes, relationships, configuration) -> 0;

        private Builder(String name, String description, Set<Trait> traits) {
            this.name = name;
            this.description = description;
            this.traits = traits;
        }

        Builder only(Mode first, Mode... others) {
            modes = EnumSet.of(first, others);
            return this;
        }

        Builder streams(Column... columns) {
            streamed = List.of(columns);
            return this;
        }

        /** Adds to the summary. */
        Builder reports(List<Column> columns) {
            summary.addAll(columns);
            return this;
        }

        Builder reports(Column... columns) {
            return reports(List.of(columns));
        }

        Builder holds(int bytesPerNode, int bytesPerRelationship) {
            return holds((nodes, relationships, configuration) ->
                    nodes * bytesPerNode + relationships * bytesPerRelationship);
        }

        Builder holds(Memory bytes) {
            memory = bytes;
            return this;
        }

        Algorithm runs(Planner planner) {
            return new Algorithm(name, description, traits, modes, streamed, List.copyOf(summary), memory, planner);
        }
    }
}
