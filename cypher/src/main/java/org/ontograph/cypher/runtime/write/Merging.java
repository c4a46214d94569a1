package org.ontograph.cypher.runtime.write;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ontograph.cypher.plan.WriteStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.Value;

/**
 * MERGE. Each row must see what the rows before it did, yet many rows are looked up at once: the answers are used for as
 * long as nothing happens that could change them, and what rows create meanwhile is found by the pattern's identity.
 */
public final class Merging implements Operator {
    private final Subplan match;
    private final MergePattern pattern;
    private final Creating creating;
    private final Assigning onCreate;
    private final Assigning onMatch;
    private final int[] merged;

    public Merging(WriteStep.Merge merge, Compilation compilation) {
        match = compilation.subplan(merge.match());
        pattern = new MergePattern(merge, compilation);
        creating = new Creating(merge.create(), compilation);
        onCreate = new Assigning(merge.onCreate(), compilation);
        onMatch = new Assigning(merge.onMatch(), compilation);
        merged = compilation.slots(merge.binds());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return input.flatMap(batch -> {
            batch.forEach(row -> pattern.conform(row, arguments.execution()));
            RowBuffer output = new RowBuffer(arguments);
            int ahead = batch.size();
            for (int done = 0; done < batch.size(); ) {
                int usable =
                        merge(batch.subList(done, Math.min(batch.size(), done + ahead)), output, arguments.execution());
                done += usable;
                ahead = 2 * usable;
            }
            return Rows.of(output.takeAll());
        });
    }

    /** Merges the first of the rows, and as many more as one look at the graph is good for; tells how many. */
    private int merge(List<Value[]> rows, RowBuffer output, Execution execution) {
        List<List<Value[]>> matches = lookLocked(rows, execution);
        onMatch.lock(matches.stream().flatMap(List::stream).toList(), execution);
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
                    onCreate.assign(row, execution, changes);
                    output.add(row);
                    continue;
                }
                Arrays.stream(merged).forEach(slot -> row[slot] = earlier[slot]);
                found = List.<Value[]>of(row);
            }
            for (Value[] matched : found) {
                onMatch.assign(matched, execution, changes);
                output.add(matched);
            }
        }
        return done;
    }

    /** For rows that find nothing, it locks and looks again: another transaction may have just created their pattern. */
    private List<List<Value[]>> lookLocked(List<Value[]> rows, Execution execution) {
        List<List<Value[]>> matches = look(rows, execution);
        int[] missed = IntStream.range(0, rows.size())
                .filter(index -> matches.get(index).isEmpty())
                .toArray();
        List<Value[]> unmatched = Arrays.stream(missed).mapToObj(rows::get).toList();
        if (missed.length > 0 && pattern.lock(unmatched, execution)) {
            List<List<Value[]>> again = look(unmatched, execution);
            for (int i = 0; i < missed.length; i++) {
                matches.set(missed[i], again.get(i));
            }
        }
        return matches;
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
