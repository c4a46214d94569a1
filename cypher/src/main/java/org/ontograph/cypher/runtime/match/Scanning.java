package org.ontograph.cypher.runtime.match;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;

/** Gives each row every node with some labels, or every relationship of some types. */
public final class Scanning implements EntityAccess {
    private static final long ENTITY_BYTES = 64;

    private final MatchStep.Scan scan;
    private final int slot;

    public Scanning(MatchStep.Scan scan, Compilation compilation) {
        this(scan, compilation.slot(scan.variable()));
    }

    Scanning(MatchStep.Scan scan, int slot) {
        this.scan = scan;
        this.slot = slot;
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return Fanout.perRow(input, arguments, scans(arguments));
    }

    @Override
    public int slot() {
        return slot;
    }

    @Override
    public Cursor<? extends EntityValue> entities(Value[] row, Execution execution) {
        Graph graph = execution.graph();
        return scan.entity() == Entity.NODE ? graph.scanNodes(scan.names()) : graph.scanRelationships(scan.names());
    }

    Function<Value[], Matches> scans(Arguments arguments) {
        return new Scans(arguments)::matches;
    }

    /** The first row streams the entities. If there is a second, they are read once more and kept for all the rest. */
    private final class Scans {
        private final Arguments arguments;
        private boolean streamed;
        private @Nullable List<Value> kept;

        Scans(Arguments arguments) {
            this.arguments = arguments;
        }

        Matches matches(Value[] row) {
            if (!streamed || arguments.execution().graph().isInMemory()) {
                streamed = true;
                return Matches.of(entities(row, arguments.execution()), row, slot);
            }
            if (kept == null) {
                kept = new ArrayList<>();
                Cursor<? extends Value> cursor = entities(row, arguments.execution());
                for (List<? extends Value> batch = cursor.next(); !batch.isEmpty(); batch = cursor.next()) {
                    arguments.reserve(ENTITY_BYTES * batch.size());
                    kept.addAll(batch);
                }
            }
            return Matches.of(kept, row, slot);
        }
    }
}
