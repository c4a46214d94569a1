package org.ontograph.cypher.runtime.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.graph.ValueRange;
import org.ontograph.cypher.plan.MatchStep.RangeSeek;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;

/** Finds entities through a range of an index, with one read for a batch of rows. A wide range is scanned instead. */
public final class RangeSeeking implements EntityAccess {
    /** Up to these shares of the entities, the index is quicker than a scan. */
    private static final double NARROW_IN_MEMORY = 1.0 / 64;

    private static final double NARROW_IN_TABLES = 1.0 / 4;

    private final RangeSeek seek;
    private final Scanning scanning;
    private final int slot;
    private final @Nullable Evaluator lower;
    private final @Nullable Evaluator upper;
    private final @Nullable Evaluator prefix;

    public RangeSeeking(RangeSeek seek, Compilation compilation) {
        this.seek = seek;
        this.scanning = new Scanning(seek.scan(), compilation);
        this.slot = compilation.slot(seek.variable());
        this.lower = compile(seek.range().lower(), compilation);
        this.upper = compile(seek.range().upper(), compilation);
        this.prefix = compile(seek.range().prefix(), compilation);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        Function<Value[], Matches> scans = scanning.scans(arguments);
        return new Fanout(input, arguments, batch -> {
            List<ValueRange> ranges =
                    batch.stream().map(row -> range(row, execution)).toList();
            Map<ValueRange, long[]> found = find(ranges, execution.graph());
            return index -> {
                Value[] row = batch.get(index);
                long[] ids = found.get(ranges.get(index));
                if (ids != null) {
                    return Matches.of(handles(ids, execution.graph()), row, slot);
                }
                return ranges.get(index).isEmpty() ? Matches.NONE : scans.apply(row);
            };
        });
    }

    @Override
    public int slot() {
        return slot;
    }

    @Override
    public Cursor<? extends EntityValue> entities(Value[] row, Execution execution) {
        ValueRange range = range(row, execution);
        if (range.isEmpty()) {
            return List::of;
        }
        long[] ids = find(List.of(range), execution.graph()).get(range);
        return ids == null ? scanning.entities(row, execution) : handles(ids, execution.graph());
    }

    private ValueRange range(Value[] row, Execution execution) {
        return new ValueRange(
                evaluate(lower, row, execution), evaluate(upper, row, execution), evaluate(prefix, row, execution));
    }

    private Map<ValueRange, long[]> find(List<ValueRange> ranges, Graph graph) {
        double widest = graph.isInMemory() ? NARROW_IN_MEMORY : NARROW_IN_TABLES;
        List<ValueRange> narrow = ranges.stream()
                .distinct()
                .filter(range -> !range.isEmpty() && range.shareOf(seek.sample()) <= widest)
                .toList();
        List<Optional<long[]>> ids =
                graph.idsInRanges(seek.entity(), seek.names().get(0), seek.key(), narrow);
        Map<ValueRange, long[]> found = new HashMap<>();
        for (int i = 0; i < narrow.size(); i++) {
            ValueRange range = narrow.get(i);
            ids.get(i).ifPresent(listed -> found.put(range, listed));
        }
        return found;
    }

    private Cursor<EntityValue> handles(long[] ids, Graph graph) {
        return new Cursor<>() {
            private int position;

            @Override
            public List<EntityValue> next() {
                List<EntityValue> batch = new ArrayList<>();
                while (batch.isEmpty() && position < ids.length) {
                    long[] some = Arrays.copyOfRange(ids, position, Math.min(ids.length, position + Rows.BATCH));
                    position += some.length;
                    batch.addAll(
                            seek.entity() == Entity.NODE ? graph.nodeHandles(some) : graph.relationshipsById(some));
                    batch.removeIf(EntityValue::isDeleted);
                }
                return batch;
            }
        };
    }

    private static @Nullable Evaluator compile(@Nullable Expression bound, Compilation compilation) {
        return bound == null ? null : compilation.evaluator(bound);
    }

    private static @Nullable Value evaluate(@Nullable Evaluator bound, Value[] row, Execution execution) {
        return bound == null ? null : bound.evaluate(row, execution);
    }
}
