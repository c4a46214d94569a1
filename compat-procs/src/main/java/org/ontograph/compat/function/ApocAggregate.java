package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.Arithmetic;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** Aggregates that choose from the values of a group, which they hold until its end. */
enum ApocAggregate implements FunctionDefinition.OfAggregate {
    FIRST("apoc.agg.first(value :: ANY) :: ANY", "The first value."),
    LAST("apoc.agg.last(value :: ANY) :: ANY", "The last value."),
    MAX_ITEMS(
            "apoc.agg.maxItems(item :: ANY, value :: ANY, groupLimit = -1 :: INTEGER) :: ANY",
            "The greatest value with the items that have it, as {value, items}."),
    MEDIAN("apoc.agg.median(value :: ANY) :: ANY", "The middle value, or the mean of the two middle numbers."),
    MIN_ITEMS(
            "apoc.agg.minItems(item :: ANY, value :: ANY, groupLimit = -1 :: INTEGER) :: ANY",
            "The least value with the items that have it, as {value, items}."),
    NTH("apoc.agg.nth(value :: ANY, offset :: INTEGER) :: ANY", "The value at a position from 0, or the last for -1."),
    PERCENTILES(
            "apoc.agg.percentiles(value :: NUMBER, percentiles = [0.5,0.75,0.9,0.95,0.99] :: LIST<FLOAT>) :: LIST<ANY>",
            "The values at some percentiles of a histogram."),
    STATISTICS(
            "apoc.agg.statistics(value :: NUMBER, percentiles = [0.5,0.75,0.9,0.95,0.99] :: LIST<FLOAT>) :: MAP",
            "The extremes, count, mean, deviation and percentiles of a histogram."),
    PRODUCT("apoc.agg.product(value :: NUMBER) :: NUMBER", "The product of the numbers."),
    SLICE(
            "apoc.agg.slice(value :: ANY, from = 0 :: INTEGER, to = -1 :: INTEGER) :: LIST<ANY>",
            "The values from a position on, at most `to` of them.");

    private final FunctionDeclaration declaration;

    ApocAggregate(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public CypherFunction.Accumulator start(QueryContext context) {
        List<Value[]> rows = new ArrayList<>();
        return new CypherFunction.Accumulator() {
            @Override
            public void add(Value[] arguments) {
                if (ApocAggregate.this == LAST && !rows.isEmpty()) {
                    rows.set(0, arguments.clone());
                } else if (ApocAggregate.this != FIRST || rows.isEmpty()) {
                    context.guard().reserve(Footprint.of(ListValue.of(arguments)));
                    rows.add(arguments.clone());
                }
            }

            @Override
            public Value result() {
                return finish(rows);
            }
        };
    }

    private Value finish(List<Value[]> rows) {
        List<Value> values = rows.stream().map(row -> row[0]).toList();
        return switch (this) {
            case FIRST, LAST -> values.isEmpty() ? NULL : values.get(0);
            case MAX_ITEMS -> best(rows, (a, b) -> Ordering.compare(b, a));
            case MEDIAN -> median(values.stream().sorted(Ordering::compare).toList());
            case MIN_ITEMS -> best(rows, Ordering::compare);
            case NTH ->
                rows.isEmpty() || setting(rows, 1) < -1 ? NULL : Access.subscript(toValue(values), rows.get(0)[1]);
            case PERCENTILES -> new NumberHistogram(values).percentiles(percentiles(rows));
            case STATISTICS -> new NumberHistogram(values).statistics(percentiles(rows));
            case PRODUCT -> values.stream().reduce(Arithmetic::multiply).orElse(toValue(0.0));
            case SLICE ->
                toValue(values.stream()
                        .skip(Math.max(0, setting(rows, 1)))
                        .limit(limit(rows))
                        .toList());
        };
    }

    /** An argument that is the same in every row. */
    private static long setting(List<Value[]> rows, int index) {
        return rows.isEmpty() ? 0 : Read.integer(rows.get(0)[index], "argument " + (index + 1));
    }

    private static List<Value> percentiles(List<Value[]> rows) {
        return rows.isEmpty() ? List.of() : Read.list(rows.get(0)[1]);
    }

    private static long limit(List<Value[]> rows) {
        return setting(rows, 2) < 0 ? Long.MAX_VALUE : setting(rows, 2);
    }

    private static Value best(List<Value[]> rows, Comparator<Value> order) {
        Value best = rows.stream()
                .map(row -> row[1])
                .filter(value -> !value.isNull())
                .min(order)
                .orElse(NULL);
        List<Value> items = rows.stream()
                .filter(row -> !best.isNull() && row[1].equals(best))
                .map(row -> row[0])
                .limit(limit(rows))
                .toList();
        return toValue(Map.of("value", best, "items", toValue(items)));
    }

    private static Value median(List<Value> sorted) {
        if (sorted.isEmpty()) {
            return NULL;
        }
        Value lower = sorted.get((sorted.size() - 1) / 2);
        return lower instanceof NumberValue low && sorted.get(sorted.size() / 2) instanceof NumberValue high
                ? toValue((low.asDouble() + high.asDouble()) / 2)
                : lower;
    }
}
