package org.ontograph.cypher.runtime.match;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.MatchStep.Degree;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** The operators that go between a node and its relationships. */
public final class Expanding {
    private Expanding() {}

    public static Operator expand(Expand expand, Compilation compilation) {
        int from = compilation.slot(expand.from());
        int to = compilation.slot(expand.to());
        int relationship = compilation.slot(expand.link().relationship());
        Direction direction = expand.link().direction();
        List<String> types = expand.link().types();
        if (expand.into()) {
            return (input, arguments) -> new Fanout(Entities.havingNodes(input, from, to), arguments, batch -> {
                List<List<RelationshipValue>> found = arguments
                        .execution()
                        .graph()
                        .connect(Entities.nodes(batch, from), Entities.nodes(batch, to), direction, types);
                return index -> Matches.of(found.get(index), batch.get(index), relationship);
            });
        }
        return (input, arguments) -> new Fanout(Entities.havingNodes(input, from), arguments, batch -> {
            List<NodeValue> nodes = Entities.nodes(batch, from);
            List<List<RelationshipValue>> found = arguments.execution().graph().expand(nodes, direction, types);
            return index -> new Steps(found.get(index), nodes.get(index), batch.get(index), relationship, to);
        });
    }

    public static Operator degree(Degree degree, Compilation compilation) {
        int node = compilation.slot(degree.node());
        int slot = compilation.slot(degree.variable());
        return (input, arguments) -> input.peek(batch -> {
            List<Value[]> present = new ArrayList<>(batch.size());
            for (Value[] row : batch) {
                if (Entities.node(row, node) == null) {
                    row[slot] = new IntegerValue(0);
                } else {
                    present.add(row);
                }
            }
            List<List<RelationshipValue>> found = arguments
                    .execution()
                    .graph()
                    .expand(Entities.nodes(present, node), degree.direction(), degree.types());
            for (int i = 0; i < present.size(); i++) {
                present.get(i)[slot] = new IntegerValue(found.get(i).size());
            }
        });
    }

    public static Operator ends(Ends ends, Compilation compilation) {
        int slot = compilation.slot(ends.relationship());
        int from = compilation.slot(ends.from());
        int to = compilation.slot(ends.to());
        return (input, arguments) -> Fanout.perRow(input, arguments, row -> {
            RelationshipValue relationship = Entities.relationship(row, slot);
            if (relationship == null || relationship.isDeleted()) {
                return Matches.NONE;
            }
            return Matches.each(origins(relationship, ends.direction()), origin -> {
                row[from] = origin;
                row[to] = relationship.otherEnd(origin);
            });
        });
    }

    private static List<NodeValue> origins(RelationshipValue relationship, Direction direction) {
        NodeValue start = relationship.start();
        if (direction == Direction.OUTGOING) {
            return List.of(start);
        }
        NodeValue end = relationship.end();
        return direction == Direction.INCOMING || start.id() == end.id() ? List.of(end) : List.of(start, end);
    }

    /** The hottest loop of most queries, and so a class of its own. */
    private static final class Steps implements Matches {
        private final List<RelationshipValue> relationships;
        private final NodeValue origin;
        private final Value[] row;
        private final int relationshipSlot;
        private final int nodeSlot;
        private int position;

        Steps(
                List<RelationshipValue> relationships,
                NodeValue origin,
                Value[] row,
                int relationshipSlot,
                int nodeSlot) {
            this.relationships = relationships;
            this.origin = origin;
            this.row = row;
            this.relationshipSlot = relationshipSlot;
            this.nodeSlot = nodeSlot;
        }

        @Override
        public boolean next() {
            if (position == relationships.size()) {
                return false;
            }
            RelationshipValue relationship = relationships.get(position++);
            row[relationshipSlot] = relationship;
            row[nodeSlot] = relationship.otherEnd(origin);
            return true;
        }
    }
}
