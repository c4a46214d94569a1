package org.ontograph.cypher.runtime.count;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.plan.CountedPattern.Edge;
import org.ontograph.cypher.plan.CountedPattern.Sum;
import org.ontograph.cypher.runtime.count.matrix.Matrix;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Does what needs values, on the statement's own thread: it evaluates expressions once for each node or relationship. */
final class EntityEvaluator {
    private final CompiledPattern pattern;
    private final Execution execution;
    private final Graph graph;
    private final Value[] row;

    /** @param input a row that has the pattern's constants */
    EntityEvaluator(CompiledPattern pattern, Value[] input, Execution execution) {
        this.pattern = pattern;
        this.execution = execution;
        this.graph = execution.graph();
        this.row = input.clone();
    }

    /** What a node's lookup finds, in any order. */
    LongArrayList lookUp(int node) {
        LongArrayList ids = new LongArrayList();
        Subplan lookup = pattern.lookup(node);
        lookup.run(lookup.arguments(List.<Value[]>of(row), execution))
                .peek(batch -> batch.forEach(found -> ids.add(((NodeValue) found[pattern.nodeSlot(node)]).id())))
                .exhaust();
        return ids;
    }

    /** Those of a domain that meet a node's conditions. */
    Domain filter(int node, Domain domain) {
        List<Expression> conditions = pattern.shape().nodes().get(node).conditions();
        if (conditions.isEmpty()) {
            return domain;
        }
        long[] meets = forEach(node, domain, each -> holds(conditions, each) ? 1 : 0);
        return domain.keeping(id -> meets[domain.indexOf(id)] != 0);
    }

    long[] weights(Sum sum, Domain domain) {
        return forEach(sum.element(), domain, each -> integer(sum, each));
    }

    /** The relationships that meet the conditions of all the members, each weighing what a sum adds for it, or 1. */
    Matrix matrix(MergedEdge merged, Domain sources, Domain targets, @Nullable Sum sum) {
        Matrix.Band band = new Matrix.Band(sources.size(), 0);
        for (int from = 0; from < sources.size(); from += Rows.BATCH) {
            List<NodeValue> nodes = handles(sources, from);
            List<List<RelationshipValue>> found = graph.expand(nodes, merged.direction(), merged.types());
            for (int i = 0; i < nodes.size(); i++) {
                IntLongHashMap weights = new IntLongHashMap();
                for (RelationshipValue relationship : found.get(i)) {
                    execution.guard().poll();
                    NodeValue target = relationship.otherEnd(nodes.get(i));
                    int column = targets.indexOf(target.id());
                    if (column >= 0 && meets(merged, nodes.get(i), relationship, target)) {
                        weights.put(column, Math.addExact(weights.get(column), sum == null ? 1 : integer(sum, row)));
                    }
                }
                band.addRow(weights);
            }
        }
        return Matrix.of(List.of(band), targets.size());
    }

    private boolean meets(MergedEdge merged, NodeValue source, RelationshipValue relationship, NodeValue target) {
        for (MergedEdge.Member member : merged.members()) {
            Edge edge = pattern.shape().edges().get(member.edge());
            row[pattern.nodeSlot(edge.from())] = member.isReversed() ? target : source;
            row[pattern.nodeSlot(edge.to())] = member.isReversed() ? source : target;
            row[pattern.edgeSlot(member.edge())] = relationship;
            if (!holds(edge.conditions(), row)) {
                return false;
            }
        }
        return true;
    }

    private long[] forEach(int node, Domain domain, ToLongFunction<Value[]> function) {
        long[] results = new long[domain.size()];
        for (int from = 0; from < domain.size(); from += Rows.BATCH) {
            List<NodeValue> nodes = handles(domain, from);
            for (int i = 0; i < nodes.size(); i++) {
                execution.guard().poll();
                row[pattern.nodeSlot(node)] = nodes.get(i);
                results[from + i] = function.applyAsLong(row);
            }
        }
        return results;
    }

    private List<NodeValue> handles(Domain domain, int from) {
        return graph.nodeHandles(Arrays.copyOfRange(domain.ids(), from, Math.min(domain.size(), from + Rows.BATCH)));
    }

    private boolean holds(List<Expression> conditions, Value[] each) {
        for (Expression condition : conditions) {
            if (!pattern.evaluator(condition).holds(each, execution)) {
                return false;
            }
        }
        return true;
    }

    /** A sum of floats depends on its order, and whether a sum is a float depends on which values are in a match. */
    private long integer(Sum sum, Value[] each) {
        Value value = pattern.evaluator(requireNonNull(sum.value())).evaluate(each, execution);
        if (value instanceof IntegerValue integer) {
            return integer.value();
        } else if (value.isNull()) {
            return 0;
        }
        throw new CountDeclinedException();
    }
}
