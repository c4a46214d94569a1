package org.ontograph.cypher.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.NestedLoops;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Profile;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.runtime.flow.RowPredicate;
import org.ontograph.cypher.runtime.flow.RowTest;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.Value;

/**
 * Puts the operators of a plan together. Neighbours that need only one row at a time also become {@link NestedLoops},
 * which take their place for as long as what they read is in memory.
 */
final class Fusion {
    /** The operator of some steps, mostly of one. */
    record Part(List<Step> steps, Operator operator) {
        boolean isFusable() {
            return operator instanceof RowTest || operator instanceof RowMatcher;
        }
    }

    private Fusion() {}

    static Subplan subplan(int argumentSlot, List<Part> parts, boolean fuses) {
        List<Operator> operators = new ArrayList<>();
        for (int next = 0; next < parts.size(); ) {
            List<Part> run = fuses && parts.get(next).operator() instanceof RowMatcher
                    ? parts.subList(next, parts.size()).stream()
                            .takeWhile(Part::isFusable)
                            .toList()
                    : List.of(parts.get(next));
            next += run.size();

            operators.add(fuses && run.get(0).operator() instanceof RowMatcher ? fused(run) : batched(run));
        }
        boolean isOneRun = fuses && parts.stream().allMatch(Part::isFusable);
        return new Subplan(argumentSlot, operators, isOneRun ? execution -> loops(parts, execution) : null);
    }

    private static Operator fused(List<Part> run) {
        Operator batched = batched(run);
        return (input, arguments) -> {
            Execution execution = arguments.execution();
            if (!execution.readsRowByRow()) {
                return batched.open(input, arguments);
            }
            NestedLoops loops = loops(run, execution).yielding();
            Fanout rows = Fanout.perRow(input, arguments, loops);
            return rows.stoppingWhen(
                            () -> loops.interruptedLevel() >= 0, unread -> inBatches(run, loops, unread, arguments))
                    .peek(execution.graph()::expect);
        };
    }

    /** Finishes in batches what the loops have left, from the innermost out, and then the input that they never got. */
    private static Rows inBatches(List<Part> run, NestedLoops loops, Rows unread, Arguments arguments) {
        int[] matchers = IntStream.range(0, run.size())
                .filter(part -> run.get(part).operator() instanceof RowMatcher)
                .toArray();
        List<Rows> streams = new ArrayList<>();
        for (int level = loops.interruptedLevel(); level >= 0; level--) {
            Rows rest = loops.rest(level, arguments).peek(arguments.execution().graph()::expect);
            streams.add(batched(run.subList(matchers[level] + 1, run.size())).open(rest, arguments));
        }
        streams.add(batched(run).open(unread, arguments));
        return Rows.concat(streams);
    }

    private static Rows observed(Rows rows, Part part, Execution execution) {
        Rows observed = rows.peek(execution.graph()::expect);
        Profile profile = execution.profile();
        for (int i = 0; profile != null && i < part.steps().size(); i++) {
            observed = profile.measuring(part.steps().get(i), observed);
        }
        return observed;
    }

    private static Operator batched(List<Part> run) {
        return (input, arguments) -> {
            Rows rows = input;
            for (Part part : run) {
                rows = observed(part.operator().open(rows, arguments), part, arguments.execution());
            }
            return rows;
        };
    }

    private static NestedLoops loops(List<Part> run, Execution execution) {
        List<NestedLoops.Level> levels = new ArrayList<>();
        Profile profile = execution.profile();
        for (Part part : run) {
            Profile.Tally tally =
                    profile == null ? null : profile.of(part.steps().get(0));
            if (part.operator() instanceof RowMatcher operator) {
                Function<Value[], Matches> matcher = operator.matcher(execution);
                levels.add(new NestedLoops.Level(tally == null ? matcher : tally.measuring(matcher)));
            } else if (tally == null) {
                RowTest test = (RowTest) part.operator();
                innermost(levels).add(test.predicate(), test.residual());
            } else {
                RowPredicate test = tally.measuring(((RowTest) part.operator()).predicate());
                innermost(levels).add(test, test);
            }
        }
        return new NestedLoops(levels.isEmpty() ? List.of(innermost(levels)) : levels, execution);
    }

    private static NestedLoops.Level innermost(List<NestedLoops.Level> levels) {
        if (levels.isEmpty()) {
            levels.add(new NestedLoops.Level(row -> Matches.each(List.of(true), once -> {})));
        }
        return levels.get(levels.size() - 1);
    }
}
