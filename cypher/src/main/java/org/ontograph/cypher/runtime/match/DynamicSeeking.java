package org.ontograph.cypher.runtime.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.Value;

/** Looks entities up by the labels or types that each row names, with one read for the rows of a batch that name the same. */
public final class DynamicSeeking implements Operator {
    private final MatchStep.DynamicLookup step;
    private final Evaluator labels;
    private final List<String> properties;
    private final Evaluator[] values;
    private final int slot;

    public DynamicSeeking(MatchStep.DynamicLookup step, Compilation compilation) {
        this.step = step;
        labels = compilation.evaluator(step.labels().names());
        properties = step.keys().stream().map(MatchStep.Key::property).toList();
        values = compilation.evaluators(
                step.keys().stream().map(key -> key.choice().value()).toList());
        slot = compilation.slot(step.variable());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        if (properties.isEmpty()) {
            Map<List<String>, Function<Value[], Matches>> scans = new HashMap<>();
            return Fanout.perRow(
                    input, arguments, row -> scans.computeIfAbsent(names(row, execution), names -> new Scanning(
                                            new MatchStep.Scan(step.entity(), step.variable(), names), slot)
                                    .scans(arguments))
                            .apply(row));
        }
        return new Fanout(input, arguments, batch -> {
            List<List<? extends EntityValue>> found = seek(batch, execution);
            return index -> Matches.of(found.get(index), batch.get(index), slot);
        });
    }

    private List<List<? extends EntityValue>> seek(List<Value[]> batch, Execution execution) {
        List<List<? extends EntityValue>> found = new ArrayList<>(Collections.nCopies(batch.size(), List.of()));
        IntStream.range(0, batch.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> names(batch.get(index), execution)))
                .forEach((names, alike) -> {
                    List<List<Value>> tuples = alike.stream()
                            .map(index -> Arrays.asList(Evaluator.evaluateAll(values, batch.get(index), execution)))
                            .toList();
                    List<? extends List<? extends EntityValue>> each = step.entity() == Entity.NODE
                            ? execution.graph().seekNodes(names, properties, tuples)
                            : execution.graph().seekRelationships(names, properties, tuples);
                    for (int i = 0; i < alike.size(); i++) {
                        found.set(alike.get(i), each.get(i));
                    }
                });
        return found;
    }

    /** The graph gives the nodes that have all of some labels, and the relationships that have one of some types. */
    private List<String> names(Value[] row, Execution execution) {
        List<String> names = Names.listedBy(labels.evaluate(row, execution)).stream()
                .distinct()
                .toList();
        return step.entity() == Entity.NODE && !step.labels().all() && names.size() > 1 ? List.of() : names;
    }
}
