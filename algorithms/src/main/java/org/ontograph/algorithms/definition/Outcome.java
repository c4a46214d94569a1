package org.ontograph.algorithms.definition;

import static java.util.Objects.requireNonNull;
import static org.ontograph.algorithms.definition.Column.NODE_COUNT;
import static org.ontograph.algorithms.definition.Column.NODE_ID;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Value;

/** What an algorithm found, in the form that each mode takes. A part is worked out only if it is asked for. */
public final class Outcome {
    @FunctionalInterface
    public interface Row {
        Value get(Column column);
    }

    @FunctionalInterface
    interface NodeRows {
        Value get(int node, Column column);
    }

    /** What is stored. */
    public sealed interface Product {}

    /** @param isWritten whether a node's value goes to the graph; all go to a projection */
    public record NodeValues(String key, NodeColumn column, IntPredicate isWritten) implements Product {}

    /** @param numericKeys the properties that a projection takes */
    public record NewRelationships(String type, List<String> numericKeys, Iterator<Link> links) implements Product {}

    public record Link(int source, int target, Map<String, Value> properties) {}

    private final Function<QueryContext, Iterator<Row>> rows;
    private final Map<Column, Supplier<Value>> figures = new EnumMap<>(Column.class);
    private @Nullable Supplier<Product> product;

    Outcome(Function<QueryContext, Iterator<Row>> rows) {
        this.rows = rows;
    }

    /** A row for each of some nodes, with its id. */
    static Outcome perNode(Subgraph graph, IntPredicate isShown, NodeRows rows) {
        NodeIds nodes = graph.nodes();
        return new Outcome(context -> IntStream.range(0, nodes.count())
                        .filter(isShown)
                        .<Row>mapToObj(
                                node -> column -> column == NODE_ID ? toValue(nodes.id(node)) : rows.get(node, column))
                        .iterator())
                .with(NODE_COUNT, toValue(nodes.count()));
    }

    /** One property of every node, which is both streamed and stored. */
    static Outcome ofColumn(Subgraph graph, String key, NodeColumn values) {
        return perNode(graph, node -> true, (node, column) -> values.value(node))
                .storing(() -> new NodeValues(key, values, node -> true));
    }

    Outcome with(Column column, Value figure) {
        return with(column, () -> figure);
    }

    Outcome with(Column column, Supplier<Value> figure) {
        figures.put(column, figure);
        return this;
    }

    Outcome storing(Supplier<Product> stored) {
        product = stored;
        return this;
    }

    public Iterator<Row> rows(QueryContext context) {
        return rows.apply(context);
    }

    public Value figure(Column column) {
        return requireNonNull(figures.get(column)).get();
    }

    public Product product() {
        return requireNonNull(product).get();
    }
}
