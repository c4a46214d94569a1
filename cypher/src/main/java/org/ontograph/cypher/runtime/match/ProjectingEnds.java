package org.ontograph.cypher.runtime.match;

import java.util.List;
import java.util.function.Function;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Binds the nodes of each row's relationship. */
public final class ProjectingEnds implements RowMatcher {
    private final int slot;
    private final int from;
    private final int to;
    private final Direction direction;

    public ProjectingEnds(Ends ends, Compilation compilation) {
        slot = compilation.slot(ends.relationship());
        from = compilation.slot(ends.from());
        to = compilation.slot(ends.to());
        direction = ends.direction();
    }

    @Override
    public Function<Value[], Matches> matcher(Execution execution) {
        return row -> {
            RelationshipValue relationship = Entities.relationship(row, slot);
            if (relationship == null || relationship.isDeleted()) {
                return Matches.NONE;
            }
            return Matches.each(origins(relationship), origin -> {
                row[from] = origin;
                row[to] = relationship.otherEnd(origin);
            });
        };
    }

    private List<NodeValue> origins(RelationshipValue relationship) {
        NodeValue start = relationship.start();
        if (direction == Direction.OUTGOING) {
            return List.of(start);
        }
        NodeValue end = relationship.end();
        return direction == Direction.INCOMING || start.id() == end.id() ? List.of(end) : List.of(start, end);
    }
}
