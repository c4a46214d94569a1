package org.ontograph.cypher.runtime.count;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.plan.CountedPattern;
import org.ontograph.cypher.plan.NestedStep.FactorizedCount;
import org.ontograph.cypher.runtime.count.matrix.Matrix;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.runtime.parallel.Workspace;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/**
 * Gives each input row once for each value of a pattern's keys, with the number of matches and the sums over them. It lists
 * the matches instead when the graph is not in memory, or its matrices do not fit, or a number is no 64-bit integer. So it
 * does when an expression fails, for it evaluates some on nodes that are in no match.
 */
public final class Counting implements Operator {
    private final CompiledPattern pattern;
    private final CountedPattern shape;
    private final Subplan listing;
    private final int[] constants;
    private final int count;
    private final int[] sums;

    public Counting(FactorizedCount step, Compilation compilation) {
        shape = step.pattern();
        pattern = new CompiledPattern(shape, compilation);
        listing = compilation.subplan(step.listing());
        constants = compilation.slots(shape.constants());
        count = compilation.slot(shape.count());
        sums = compilation.slots(
                shape.sums().stream().map(CountedPattern.Sum::variable).toList());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return new Rows() {
            private Rows ready = List::of;
            private boolean isListing;

            @Override
            public List<Value[]> next() {
                List<Value[]> rows = ready.next();
                while (rows.isEmpty() && !isListing) {
                    List<Value[]> batch = input.next();
                    if (batch.isEmpty()) {
                        break;
                    }
                    Optional<Totals> totals = totals(batch, arguments.execution());
                    isListing = totals.isEmpty();
                    ready = totals.<Rows>map(found -> Fanout.perRow(Rows.of(batch), arguments, found::of))
                            .orElseGet(() -> listing.open(Rows.of(batch).followedBy(input), arguments));
                    rows = ready.next();
                }
                return rows;
            }
        };
    }

    private Optional<Totals> totals(List<Value[]> batch, Execution execution) {
        Optional<Topology> topology = execution.graph().topology();
        if (topology.isEmpty() || !agreeInConstants(batch)) {
            return Optional.empty();
        }
        try (Workspace workspace = new Workspace(execution.guard())) {
            EntityEvaluator evaluator = new EntityEvaluator(pattern, batch.get(0), execution);
            Candidates candidates = new Candidates(pattern, batch, topology.get(), evaluator, workspace);
            return Optional.of(
                    new Totals(candidates, new MatchSums(shape, candidates, evaluator, workspace), execution));
        } catch (CountDeclinedException | ArithmeticException e) {
            return Optional.empty();
        } catch (CypherException e) {
            if (e.status().endsStatement()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** The very same values, since 1 equals 1.0. */
    @SuppressWarnings("ReferenceEquality")
    private boolean agreeInConstants(List<Value[]> batch) {
        return Arrays.stream(constants)
                .allMatch(slot -> batch.stream().allMatch(row -> row[slot] == batch.get(0)[slot]));
    }

    /** Tables whose rows are the anchor's values or else the first of two keys', and whose columns are the last key's. */
    private final class Totals {
        private final @Nullable Integer rowNode;
        private final @Nullable Integer columnNode;
        private final @Nullable Domain rows;
        private final @Nullable Domain columns;
        private final Matrix counts;
        private final List<Matrix> summed;
        private final Execution execution;

        Totals(Candidates candidates, MatchSums matches, Execution execution) {
            List<Integer> keys = shape.keys();
            rowNode = keys.size() == 2 ? keys.get(0) : shape.anchor();
            columnNode = keys.isEmpty() ? null : keys.get(keys.size() - 1);
            rows = rowNode == null ? null : candidates.domain(rowNode);
            columns = columnNode == null ? null : candidates.domain(columnNode);
            counts = matches.table(rowNode, columnNode, null);
            summed = shape.sums().stream()
                    .map(sum -> matches.table(rowNode, columnNode, sum))
                    .toList();
            this.execution = execution;
        }

        Matches of(Value[] input) {
            if (shape.anchor() == null || rows == null) {
                return new Entries(input, 0, counts.height());
            }
            int row = rows.indexOf(((NodeValue) input[pattern.nodeSlot(shape.anchor())]).id());
            return row < 0 ? Matches.NONE : new Entries(input, row, row + 1);
        }

        private final class Entries implements Matches {
            private final Value[] target;
            private final int end;
            private int row;
            private int entry;

            Entries(Value[] target, int firstRow, int endRow) {
                this.target = target;
                row = firstRow;
                entry = counts.start(firstRow);
                end = counts.start(endRow);
            }

            @Override
            public boolean next() {
                if (entry == end) {
                    return false;
                }
                while (entry >= counts.start(row + 1)) {
                    row++;
                }
                int column = counts.column(entry);
                bind(shape.anchor() == null ? rowNode : null, rows, row);
                bind(columnNode, columns, column);
                target[count] = new IntegerValue(counts.value(entry++));
                for (int i = 0; i < sums.length; i++) {
                    target[sums[i]] = new IntegerValue(summed.get(i).get(row, column));
                }
                return true;
            }

            private void bind(@Nullable Integer node, @Nullable Domain domain, int index) {
                if (node != null && domain != null) {
                    target[pattern.nodeSlot(node)] = execution.graph().nodeHandle(domain.id(index));
                }
            }
        }
    }
}
