package org.ontograph.algorithms.graph;

import java.util.function.Function;
import java.util.function.Predicate;
import org.ontograph.algorithms.job.Settings;

/**
 * What an algorithm runs on.
 *
 * @param properties gives a node property, or refuses its key
 */
public record Subgraph(NodeIds nodes, Adjacency adjacency, Function<String, NodeColumn> properties) {
    public int nodeCount() {
        return nodes.count();
    }

    public NodeColumn property(String key) {
        return properties.apply(key);
    }

    public NodeColumn integerProperty(String key) {
        return require(key, type -> type == NodeColumn.Type.INTEGER, "integers");
    }

    public NodeColumn numberProperty(String key) {
        return require(key, type -> !type.isList(), "numbers");
    }

    private NodeColumn require(String key, Predicate<NodeColumn.Type> isSuitable, String expected) {
        NodeColumn column = property(key);
        if (!isSuitable.test(column.type())) {
            throw Settings.invalid(
                    "Node property `" + key + "` must hold " + expected + ", but is of type " + column.type() + ".");
        }
        return column;
    }
}
