package org.ontograph.cypher.runtime.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.plan.MatchStep.Degree;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowTest;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.RunLocal;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** Binds how many relationships each row's node has. */
public final class DegreeCounting implements Operator {
    private final Degree degree;
    private final int node;
    private final int slot;
    private final RunLocal<Optional<Topology.Adjacency>> adjacency;

    private DegreeCounting(Degree degree, Compilation compilation) {
        this.degree = degree;
        this.node = compilation.slot(degree.node());
        this.slot = compilation.slot(degree.variable());
        this.adjacency = compilation.newLocal(execution -> execution.adjacency(degree.direction(), degree.types()));
    }

    public static RowTest of(Degree degree, Compilation compilation) {
        DegreeCounting counting = new DegreeCounting(degree, compilation);
        return new RowTest(counting, counting::keeps);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return input.peek(batch -> count(batch, arguments.execution().graph()));
    }

    private boolean keeps(Value[] row, Execution execution) {
        Optional<Topology.Adjacency> known = execution.get(adjacency);
        NodeValue counted = Entities.node(row, node);
        if (known.isPresent() && counted != null) {
            row[slot] = new IntegerValue(known.get().degree(counted.id()));
        } else {
            count(List.<Value[]>of(row), execution.graph());
        }
        return true;
    }

    private void count(List<Value[]> rows, Graph graph) {
        List<Value[]> present = new ArrayList<>(rows.size());
        for (Value[] row : rows) {
            if (Entities.node(row, node) == null) {
                row[slot] = new IntegerValue(0);
            } else {
                present.add(row);
            }
        }
        long[] degrees = graph.degrees(Entities.nodes(present, node), degree.direction(), degree.types());
        for (int i = 0; i < degrees.length; i++) {
            present.get(i)[slot] = new IntegerValue(degrees[i]);
        }
    }
}
