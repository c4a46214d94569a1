package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.RelationshipCursor;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.packed.part.Run;

/** Goes through a node's runs in slices, or through what the tables have of a node that is in no part. */
final class RunCursor implements RelationshipCursor {
    private static final int BATCH = 256;

    private final Neighbourhoods neighbourhoods;
    private final PackedEntities nodes;
    private final PackedEntities relationships;
    private final Function<NodeValue, List<RelationshipValue>> fromTables;
    private final Ids neighbourIds = new Ids();
    private final Ids relationshipIds = new Ids();
    private @Nullable NodeValue origin;
    private @Nullable Run run;
    private List<RelationshipValue> stored = List.of();
    private int first;
    private int size;

    /** Is filled when a batch is first asked for it. */
    private static final class Ids {
        long[] values = {};
        boolean isFilled;
    }

    RunCursor(
            Neighbourhoods neighbourhoods,
            PackedEntities nodes,
            PackedEntities relationships,
            Function<NodeValue, List<RelationshipValue>> fromTables) {
        this.neighbourhoods = neighbourhoods;
        this.nodes = nodes;
        this.relationships = relationships;
        this.fromTables = fromTables;
    }

    @Override
    public void moveTo(NodeValue node) {
        origin = node;
        run = neighbourhoods.around(node.id());
        stored = List.of();
        first = 0;
        size = 0;
    }

    @Override
    public int nextBatch() {
        if (Run.isUnknown(run)) {
            stored = fromTables.apply(requireNonNull(origin));
            run = null;
        }
        first += size;
        if (run != null && first == run.size()) {
            run = run.next();
            first = 0;
        }
        size = Math.min(BATCH, (run == null ? stored.size() : run.size()) - first);
        neighbourIds.isFilled = false;
        relationshipIds.isFilled = false;
        return size;
    }

    @Override
    public long[] ids(Entity entity) {
        Ids ids = entity == Entity.NODE ? neighbourIds : relationshipIds;
        if (!ids.isFilled) {
            ids.values = ids.values.length < size ? new long[Math.min(BATCH, 2 * size)] : ids.values;
            ids.isFilled = true;
            fill(ids.values, entity == Entity.NODE);
        }
        return ids.values;
    }

    @Override
    public RelationshipValue relationship(int position) {
        return run == null
                ? stored.get(first + position)
                : PackedRelationship.in(run, first + position, requireNonNull(origin), nodes, relationships);
    }

    @Override
    public NodeValue neighbour(int position) {
        return run == null
                ? relationship(position).otherEnd(requireNonNull(origin))
                : new PackedNode(nodes, run.neighbour(first + position));
    }

    /** Candidates mostly ascend, as a run does, so the search in the first run goes on from where it was. */
    @Override
    public void retainNeighbours(long[] candidates, IntArrayList selection) {
        Run leading = run;
        if (leading == null) {
            selection.clear();
        } else if (!Run.isUnknown(leading)) {
            int kept = 0;
            int at = 0;
            long previous = Long.MIN_VALUE;
            for (int i = 0; i < selection.size(); i++) {
                long candidate = candidates[selection.buffer[i]];
                at = leading.gallop(candidate, candidate < previous ? 0 : at);
                previous = candidate;
                if (leading.leadsTo(at, candidate) || anyLeadsTo(leading.next(), candidate)) {
                    selection.buffer[kept++] = selection.buffer[i];
                }
            }
            selection.elementsCount = kept;
        }
    }

    private static boolean anyLeadsTo(@Nullable Run runs, long node) {
        for (Run each = runs; each != null; each = each.next()) {
            if (each.leadsTo(each.lowerBound(node), node)) {
                return true;
            }
        }
        return false;
    }

    private void fill(long[] ids, boolean ofNeighbours) {
        Run current = run;
        for (int position = 0; position < size; position++) {
            if (current == null) {
                ids[position] = (ofNeighbours ? neighbour(position) : relationship(position)).id();
            } else {
                ids[position] =
                        ofNeighbours ? current.neighbour(first + position) : current.relationship(first + position);
            }
        }
    }
}
