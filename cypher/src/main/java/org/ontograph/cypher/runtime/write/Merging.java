package org.ontograph.cypher.runtime.write;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.plan.WriteStep;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;

/**
 * MERGE. Each row must see what the rows before it did, yet many rows are looked up at once: the answers are used for as
 * long as nothing happens that could change them, and what rows create meanwhile is found by the pattern's identity.
 *
 * <p>New nodes are inserted before their rows go on, since only that shows whether another transaction has their keys. So
 * this operator also runs the SET and REMOVE clauses that follow it, and a node is written once, with all its properties.
 */
public final class Merging implements Operator {
    private final Subplan match;
    private final MergePattern pattern;
    private final Creating creating;
    private final Assigning onCreate;
    private final Assigning onMatch;

    /** What ON CREATE assigns to besides the new entities, so that it can be locked for many rows at once. */
    private final Assigning onCreateOfOthers;

    private final int[] merged;
    private final List<Assigning> updates = new ArrayList<>();
    private final boolean updatesWait;

    /** @param steps as {@link #span} gives them */
    public Merging(List<Step> steps, Compilation compilation) {
        WriteStep.Merge merge = (WriteStep.Merge) steps.get(0);
        match = compilation.subplan(merge.match());
        pattern = new MergePattern(merge, compilation);
        creating = new Creating(merge.create(), compilation);
        onCreate = new Assigning(merge.onCreate(), compilation);
        onMatch = new Assigning(merge.onMatch(), compilation);
        onCreateOfOthers = new Assigning(
                new WriteStep.Update(
                        merge.onCreate().assignments().stream()
                                .filter(assignment -> Collections.disjoint(
                                        Expressions.freeVariables(assignment.target()), merge.binds()))
                                .toList(),
                        merge.onCreate().setsDeclaredType()),
                compilation);
        merged = compilation.slots(merge.binds());
        for (Step step : steps) {
            if (step instanceof WriteStep.Update update) {
                updates.add(new Assigning(update, compilation));
            }
        }
        updatesWait = steps.stream().anyMatch(RowStep.Eager.class::isInstance);
    }

    /** Of steps that start with a merge, those that its operator runs. */
    public static List<Step> span(List<Step> steps) {
        int end = 1;
        for (int next = 1; next < steps.size(); next++) {
            if (steps.get(next) instanceof WriteStep.Update) {
                end = next + 1;
            } else if (!(steps.get(next) instanceof RowStep.Eager)) {
                break;
            }
        }
        return steps.subList(0, end);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        if (!updatesWait) {
            return input.flatMap(batch -> {
                RowBuffer output = new RowBuffer(arguments);
                mergeBatch(batch, false, output, arguments.execution());
                return Rows.of(output.takeAll());
            });
        }
        return Rows.deferred(() -> {
            RowBuffer output = new RowBuffer(arguments);
            for (List<Value[]> batch = input.next(); !batch.isEmpty(); ) {
                List<Value[]> following = input.next();
                mergeBatch(batch, following.isEmpty(), output, arguments.execution());
                batch = following;
            }
            return Rows.of(output.rows());
        });
    }

    private void mergeBatch(List<Value[]> batch, boolean isLast, RowBuffer output, Execution execution) {
        batch.forEach(row -> pattern.conform(row, execution));
        int ahead = batch.size();
        for (int done = 0; done < batch.size(); ) {
            List<Value[]> rows = batch.subList(done, Math.min(batch.size(), done + ahead));
            int usable = mergeAndUpdate(rows, isLast && done + ahead >= batch.size(), output, execution);
            done += usable;
            ahead = 2 * usable;
        }
    }

    /** As {@link #merge}, followed by the updates that are due, and again from the start if a rival gets a key first. */
    private int mergeAndUpdate(List<Value[]> rows, boolean areLast, RowBuffer output, Execution execution) {
        int first = output.rows().size();
        Counters counters = execution.context().counters();
        Counters before = counters.copy();
        Supplier<Integer> work = () -> {
            output.truncate(first);
            counters.resetTo(before);
            int done = merge(rows, output, execution);
            if (!updatesWait) {
                update(output.rows().subList(first, output.rows().size()), execution);
            } else if (areLast && done == rows.size()) {
                update(output.rows(), execution);
            }
            return done;
        };
        return pattern.createsNodes() ? execution.graph().claiming(work) : work.get();
    }

    private void update(List<Value[]> rows, Execution execution) {
        for (Assigning update : updates) {
            Rows.of(rows).peek(batch -> update.assignAll(batch, execution)).exhaust();
        }
    }

    /** Merges the first of the rows, and as many more as one look at the graph is good for; tells how many. */
    private int merge(List<Value[]> rows, RowBuffer output, Execution execution) {
        List<List<Value[]>> matches = lookLocked(rows, execution);
        List<EntityValue> targets =
                onMatch.targets(matches.stream().flatMap(List::stream).toList(), execution);
        targets.addAll(onCreateOfOthers.targets(
                Arrays.stream(missed(matches)).mapToObj(rows::get).toList(), execution));
        execution.graph().lock(targets);
        Changes changes = pattern.watching(execution);
        Map<List<Value>, Value[]> created = new HashMap<>();
        int done = 0;
        while (done < rows.size() && !changes.disturbed() && (pattern.isIdentified() || created.isEmpty())) {
            Value[] row = rows.get(done);
            List<Value[]> found = matches.get(done++);
            if (found.isEmpty()) {
                Value[] earlier = created.putIfAbsent(pattern.identity(row, execution), row);
                if (earlier == null) {
                    creating.create(row, execution);
                    onCreate.lockAndAssign(row, execution, changes);
                    output.add(row);
                    continue;
                }
                Arrays.stream(merged).forEach(slot -> row[slot] = earlier[slot]);
                onMatch.lockAndAssign(row, execution, changes);
                output.add(row);
            }
            for (Value[] matched : found) {
                onMatch.assign(matched, execution, changes);
                output.add(matched);
            }
        }
        return done;
    }

    /** For rows that find nothing, it locks the bound nodes and looks again: another transaction may have just created their pattern. */
    private List<List<Value[]>> lookLocked(List<Value[]> rows, Execution execution) {
        List<List<Value[]>> matches = look(rows, execution);
        int[] missed = missed(matches);
        List<Value[]> unmatched = Arrays.stream(missed).mapToObj(rows::get).toList();
        if (missed.length > 0 && pattern.lockEnds(unmatched, execution)) {
            List<List<Value[]>> again = look(unmatched, execution);
            for (int i = 0; i < missed.length; i++) {
                matches.set(missed[i], again.get(i));
            }
        }
        return matches;
    }

    private static int[] missed(List<List<Value[]>> matches) {
        return IntStream.range(0, matches.size())
                .filter(index -> matches.get(index).isEmpty())
                .toArray();
    }

    private List<List<Value[]>> look(List<Value[]> rows, Execution execution) {
        List<List<Value[]>> matches = new ArrayList<>(rows.size());
        rows.forEach(row -> matches.add(new ArrayList<>(1)));
        try (Arguments arguments = match.arguments(rows, execution)) {
            for (Value[] found :
                    new RowBuffer(arguments).addAll(match.open(arguments)).rows()) {
                matches.get(arguments.indexOf(found)).add(found);
            }
        }
        return matches;
    }
}
