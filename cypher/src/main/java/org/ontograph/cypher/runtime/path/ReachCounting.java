package org.ontograph.cypher.runtime.path;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Folding;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** Counts the distinct nodes that the rows of each argument reach, without making a row or a handle for any. */
public final class ReachCounting implements Operator {
    private static final long ID_BYTES = 16;

    private final MatchStep.Reach reach;
    private final int from;
    private final int count;

    /** @param span what {@link #span} gave, of two steps */
    public ReachCounting(List<Step> span, Compilation compilation) {
        reach = (MatchStep.Reach) span.get(0);
        from = compilation.slot(reach.from());
        count = compilation.slot(span.get(1).binds().get(0));
    }

    /** A reach, and the next step too if that only counts its distinct nodes. */
    public static List<Step> span(MatchStep.Reach reach, List<Step> later) {
        FunctionCall counting = new FunctionCall("count", true, List.of(new Variable(reach.to())));
        return !later.isEmpty()
                        && later.get(0) instanceof RowStep.Aggregate aggregate
                        && aggregate.keys().isEmpty()
                        && aggregate.aggregations().size() == 1
                        && aggregate.aggregations().get(0).call().equals(counting)
                ? List.of(reach, aggregate)
                : List.of(reach);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        Neighbourhood neighbourhood = new Neighbourhood(execution.graph(), reach.max());
        ReachSearch search = new ReachSearch(reach, neighbourhood, execution);
        Rows starts = Entities.havingNodes(input, from).peek(batch -> {
            if (batch.size() > 1) {
                neighbourhood.expectAtStart(Entities.nodes(batch, from));
            }
        });
        return new Folding(starts, arguments, argument -> new Count(search, arguments, argument));
    }

    private final class Count implements Folding.Fold {
        private final ReachSearch search;
        private final Arguments arguments;
        private final int argument;

        /** One row's nodes are distinct as they come, so they are hashed only when another row follows. */
        private final List<long[]> ofFirstRow = new ArrayList<>();

        private @Nullable IdSet all;
        private long total;

        Count(ReachSearch search, Arguments arguments, int argument) {
            this.search = search;
            this.arguments = arguments;
            this.argument = argument;
        }

        @Override
        public boolean add(Value[] row) {
            if (all == null && total > 0) {
                all = new IdSet();
                ofFirstRow.stream().flatMapToLong(Arrays::stream).forEach(all::add);
            }
            NodeValue start = (NodeValue) row[from];
            search.begin(start);
            for (long[] level = search.nextLevel(); level.length > 0; level = search.nextLevel()) {
                arguments.execution().guard().poll();
                addNodes(level);
            }
            if (search.reachesStart()) {
                addNodes(start.id());
            }
            return true;
        }

        @Override
        public Rows finish() {
            arguments.release(ID_BYTES * total);
            Value[] row = arguments.newRow(argument);
            row[count] = new IntegerValue(total);
            return Rows.of(List.<Value[]>of(row));
        }

        private void addNodes(long... ids) {
            long added = all == null
                    ? ids.length
                    : Arrays.stream(ids).filter(all::add).count();
            if (all == null) {
                ofFirstRow.add(ids);
            }
            arguments.reserve(ID_BYTES * added);
            total += added;
        }
    }
}
