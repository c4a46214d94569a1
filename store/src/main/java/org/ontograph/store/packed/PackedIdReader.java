package org.ontograph.store.packed;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.IdReader;
import org.ontograph.cypher.graph.PropertyComparison;
import org.ontograph.cypher.graph.PropertyPresence;
import org.ontograph.cypher.graph.RelationshipCursor;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.packed.part.CellOperand;
import org.ontograph.store.read.SqlReader;

/** Reads by ids from the parts that are there or pay to be built, and otherwise from the tables. */
record PackedIdReader(
        PackedEntities nodes,
        PackedEntities relationships,
        BiFunction<Direction, List<String>, Neighbourhoods> neighbourhoods,
        Guard guard,
        Supplier<SqlReader> database)
        implements IdReader {
    @Override
    public Topology.Adjacency adjacency(Direction direction, List<String> types) {
        return new RunAdjacency(
                neighbourhoods.apply(direction, types), new TableAdjacency(database, direction, types), guard);
    }

    @Override
    public RelationshipCursor relationships(Direction direction, List<String> types) {
        return new RunCursor(neighbourhoods.apply(direction, types), nodes, relationships, node -> database.get()
                .expand(List.of(node), direction, types)
                .get(0));
    }

    @Override
    public boolean retainLabelled(String label, long[] ids, IntArrayList selection) {
        return ColumnFilters.retainLabelled(nodes.table(), label, ids, selection);
    }

    @Override
    public boolean retainComparing(PropertyComparison comparison, Value operand, long[] ids, IntArrayList selection) {
        CellOperand cell = CellOperand.of(operand);
        return cell != null
                && ColumnFilters.retainComparing(table(comparison.entity()), comparison, cell, ids, selection);
    }

    @Override
    public boolean retainHaving(PropertyPresence presence, long[] ids, IntArrayList selection) {
        return ColumnFilters.retainHaving(table(presence.entity()), presence, ids, selection);
    }

    private PackedTable table(Entity entity) {
        return (entity == Entity.NODE ? nodes : relationships).table();
    }
}
