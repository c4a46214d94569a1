package org.ontograph.cypher.runtime.match;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Choice;
import org.ontograph.cypher.plan.MatchStep.NodesIn;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.MatchStep.SeekById;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The operators that look entities up by their properties or ids, with one read for a batch of rows. */
public final class Seeking {
    private Seeking() {}

    public static Operator byKeys(Seek seek, Compilation compilation) {
        List<String> properties =
                seek.keys().stream().map(MatchStep.Key::property).toList();
        List<Choice> choices = seek.keys().stream().map(MatchStep.Key::choice).toList();
        return operator(
                choices,
                seek.variable(),
                compilation,
                (tuples, execution) -> seek.entity() == Entity.NODE
                        ? execution.graph().seekNodes(seek.names(), properties, tuples)
                        : execution.graph().seekRelationships(seek.names(), properties, tuples));
    }

    public static Operator byId(SeekById seek, Compilation compilation) {
        return operator(List.of(seek.ids()), seek.variable(), compilation, (tuples, execution) -> {
            LongHashSet ids = new LongHashSet();
            Graph graph = execution.graph();
            tuples.forEach(tuple -> idOf(tuple.get(0), seek.elementIds(), graph).ifPresent(ids::add));
            Map<Value, List<EntityValue>> found = new HashMap<>();
            for (EntityValue entity : seek.entity() == Entity.NODE
                    ? graph.nodesById(ids.toArray())
                    : graph.relationshipsById(ids.toArray())) {
                found.put(
                        seek.elementIds() ? new StringValue(entity.elementId()) : new IntegerValue(entity.id()),
                        List.of(entity));
            }
            return tuples.stream()
                    .map(tuple -> found.getOrDefault(tuple.get(0), List.of()))
                    .toList();
        });
    }

    public static RowMatcher inList(NodesIn step, Compilation compilation) {
        Evaluator nodes = compilation.evaluator(step.nodes().value());
        int slot = compilation.slot(step.variable());
        return execution -> row -> {
            Value given = nodes.evaluate(row, execution);
            IdSet seen = new IdSet();
            List<Value> stored = new ArrayList<>();
            for (Value value : step.nodes().anyOf() ? Lists.elements(given) : List.of(given)) {
                execution.guard().poll();
                if (value instanceof NodeValue node && node.id() >= 0 && !node.isDeleted() && seen.add(node.id())) {
                    stored.add(node);
                }
            }
            return Matches.of(stored, row, slot);
        };
    }

    /** The id that a value could name. Whether it does is seen by comparing it with what is found. */
    private static OptionalLong idOf(Value value, boolean elementId, Graph graph) {
        if (elementId) {
            return value instanceof StringValue text ? graph.idOf(text.value()) : OptionalLong.empty();
        }
        if (value instanceof IntegerValue integer) {
            return OptionalLong.of(integer.value());
        }
        return value instanceof FloatValue real ? OptionalLong.of((long) real.value()) : OptionalLong.empty();
    }

    @FunctionalInterface
    private interface Lookup {
        List<? extends List<? extends EntityValue>> find(List<List<Value>> tuples, Execution execution);
    }

    private static Operator operator(List<Choice> choices, String variable, Compilation compilation, Lookup lookup) {
        Evaluator[] values =
                compilation.evaluators(choices.stream().map(Choice::value).toList());
        int listed = choices.stream().map(Choice::anyOf).toList().indexOf(true);
        int slot = compilation.slot(variable);
        return (input, arguments) -> new Fanout(input, arguments, batch -> {
            Lookups lookups = new Lookups(batch, values, listed, lookup, arguments.execution());
            return index -> Matches.of(lookups.foundFor(index), batch.get(index), slot);
        });
    }

    /** Looks up for a batch's rows in their order, and for as many at once as a bounded number of tuples allows. */
    private static final class Lookups {
        private static final int ENOUGH_TUPLES = 16 * Rows.BATCH;
        private static final long TUPLE_BYTES = 96;

        private final List<Value[]> batch;
        private final Evaluator[] values;
        private final int listed;
        private final Lookup lookup;
        private final Execution execution;
        private final List<List<? extends EntityValue>> found = new ArrayList<>();

        /** The row that the first of {@link #found} is for. */
        private int firstRow;

        /** @param listed the position of the value that lists its choices, or -1 */
        Lookups(List<Value[]> batch, Evaluator[] values, int listed, Lookup lookup, Execution execution) {
            this.batch = batch;
            this.values = values;
            this.listed = listed;
            this.lookup = lookup;
            this.execution = execution;
        }

        List<? extends EntityValue> foundFor(int row) {
            if (row >= firstRow + found.size()) {
                lookUpFrom(row);
            }
            return found.get(row - firstRow);
        }

        private void lookUpFrom(int row) {
            List<List<Value>> tuples = new ArrayList<>();
            IntArrayList starts = IntArrayList.from(0);
            for (int i = row; i < batch.size() && tuples.size() < ENOUGH_TUPLES; i++) {
                addTuples(Evaluator.evaluateAll(values, batch.get(i), execution), tuples);
                starts.add(tuples.size());
            }
            List<? extends List<? extends EntityValue>> byTuple =
                    tuples.isEmpty() ? List.of() : lookup.find(tuples, execution);
            firstRow = row;
            found.clear();
            for (int i = 1; i < starts.size(); i++) {
                found.add(joined(byTuple.subList(starts.get(i - 1), starts.get(i))));
            }
        }

        private void addTuples(Value[] keys, List<List<Value>> tuples) {
            if (listed < 0) {
                tuples.add(Arrays.asList(keys));
                return;
            }
            List<Value> choices = Lists.elements(keys[listed]);
            execution.guard().require(TUPLE_BYTES * choices.size());
            for (Value choice : new LinkedHashSet<>(choices)) {
                execution.guard().poll();
                Value[] tuple = keys.clone();
                tuple[listed] = choice;
                tuples.add(Arrays.asList(tuple));
            }
        }
    }

    private static List<? extends EntityValue> joined(List<? extends List<? extends EntityValue>> lists) {
        if (lists.size() == 1) {
            return lists.get(0);
        }
        List<EntityValue> all = new ArrayList<>();
        lists.forEach(all::addAll);
        return all;
    }
}
