package org.ontograph.cypher.runtime.prefilter;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Rules;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.IdReader;
import org.ontograph.cypher.graph.PropertyComparison;
import org.ontograph.cypher.graph.PropertyPresence;
import org.ontograph.cypher.graph.RelationshipCursor;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.runtime.expression.Logic;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Profile;
import org.ontograph.cypher.runtime.flow.RunLocal;
import org.ontograph.cypher.runtime.flow.SortBound;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/**
 * Drops a batch's candidates by their ids, column by column, before any is bound. It drops only what a later step would,
 * so those steps stay; of the filter right after it, they skip what it has decided.
 */
public final class Prefilter {
    /** Fewer are tested as quickly one by one. */
    private static final int FEWEST_CANDIDATES = 4;

    /** One test of a batch, which tells whether it has left nothing for the filter to decide. */
    @FunctionalInterface
    private interface Pass {
        boolean retain(Value[] row, Function<Entity, long[]> ids, IntArrayList selection);
    }

    @FunctionalInterface
    private interface CompiledPass {
        Pass open(IdReader reader, Execution execution);
    }

    private final Step step;
    private final List<CompiledPass> passes = new ArrayList<>();
    private final int fewestCandidates;

    /** Labels come first, so that no column is read for nodes that could not have it. */
    public Prefilter(PrefilterPlan plan, Compilation compilation) {
        step = plan.step();
        fewestCandidates = compilation.rules().forces(Rules.Rule.PREFILTER) ? 1 : FEWEST_CANDIDATES;
        if (compilation.rules().allows(Rules.Rule.PREFILTER)) {
            plan.labels().forEach(label -> passes.add(labelled(label)));
            plan.sortKeys().forEach(key -> passes.add(withinBound(key, compilation)));
            plan.comparisons().forEach(comparison -> passes.add(comparing(comparison, compilation)));
            plan.presences().forEach(presence -> passes.add(having(presence)));
            plan.closures().forEach(closure -> passes.add(closing(closure, compilation)));
        }
    }

    public boolean isEmpty() {
        return passes.isEmpty();
    }

    public Selection open(IdReader reader, Execution execution) {
        Pass[] opened = new Pass[passes.size()];
        Arrays.setAll(opened, i -> passes.get(i).open(reader, execution));
        Profile profile = execution.profile();
        return new Selection(opened, profile == null ? null : profile.of(step));
    }

    private static CompiledPass labelled(String label) {
        return (reader, execution) ->
                (row, ids, selection) -> reader.retainLabelled(label, ids.apply(Entity.NODE), selection);
    }

    private static CompiledPass having(PropertyPresence presence) {
        return (reader, execution) ->
                (row, ids, selection) -> reader.retainHaving(presence, ids.apply(presence.entity()), selection);
    }

    private static CompiledPass comparing(PrefilterPlan.Comparison comparison, Compilation compilation) {
        PropertyComparison property = comparison.property();
        Evaluator operand = compilation.evaluator(comparison.operand());
        return (reader, execution) -> (row, ids, selection) -> reader.retainComparing(
                property, Logic.tentatively(operand, row, execution), ids.apply(property.entity()), selection);
    }

    private static CompiledPass withinBound(PrefilterPlan.SortKey key, Compilation compilation) {
        RunLocal<SortBound> bound = compilation.boundOf(key.sort());
        return (reader, execution) -> (row, ids, selection) -> {
            Value last = execution.get(bound).key();
            if (last != null) {
                reader.retainComparing(
                        key.property(), last, ids.apply(key.property().entity()), selection);
            }
            return true;
        };
    }

    private static CompiledPass closing(PrefilterPlan.Closure closure, Compilation compilation) {
        int anchor = compilation.slot(closure.anchor());
        return (reader, execution) -> {
            RelationshipCursor around = reader.relationships(closure.direction(), closure.types());
            return (row, ids, selection) -> {
                if (row[anchor] instanceof NodeValue node) {
                    around.moveTo(node);
                    around.retainNeighbours(ids.apply(Entity.NODE), selection);
                }
                return true;
            };
        };
    }

    /** The positions of a batch that are left, in turn. */
    public final class Selection {
        private final Pass[] opened;
        private final Profile.@Nullable Tally tally;
        private final IntArrayList positions = new IntArrayList();
        private int taken;
        private boolean isDecided;

        private Selection(Pass[] opened, Profile.@Nullable Tally tally) {
            this.opened = opened;
            this.tally = tally;
        }

        /** Starts on a batch. */
        public void select(Value[] row, int size, Function<Entity, long[]> ids) {
            positions.elementsCount = 0;
            positions.ensureCapacity(size);
            for (int position = 0; position < size; position++) {
                positions.buffer[position] = position;
            }
            positions.elementsCount = size;
            taken = 0;
            isDecided = opened.length > 0 && size >= fewestCandidates;
            for (int i = 0; size >= fewestCandidates && i < opened.length && !positions.isEmpty(); i++) {
                isDecided &= opened[i].retain(row, ids, positions);
            }
            if (tally != null) {
                tally.addRows(size - positions.size());
            }
        }

        public void clear() {
            taken = positions.size();
        }

        public boolean hasNext() {
            return taken < positions.size();
        }

        public int next() {
            return positions.buffer[taken++];
        }

        /** Whether all that are left are known to meet {@link PrefilterPlan#conjuncts}. */
        public boolean isDecided() {
            return isDecided;
        }
    }
}
