package org.ontograph.cypher.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.graph.Direction;

/**
 * The logical shape of a pattern whose matches are only counted or summed. Nodes and edges are known by their places in
 * the lists, and each edge starts at a node that has a source or that an earlier edge leads to.
 *
 * @param anchor the node by which input rows may differ
 * @param constants the other variables that it reads from input rows
 * @param keys the nodes for each of whose values there is a row; with the anchor, at most two
 */
public record CountedPattern(
        List<Node> nodes,
        List<Edge> edges,
        Part root,
        @Nullable Integer anchor,
        List<String> constants,
        List<Integer> keys,
        String count,
        List<Sum> sums) {

    /** @param conditions read no other variable of the pattern */
    public record Node(String variable, Source source, List<String> labels, List<Expression> conditions) {}

    /** Where a node's candidates come from. */
    public sealed interface Source {
        /** The input rows. */
        record Given() implements Source {}

        /** A plan that needs no input, and starts with a lookup. */
        record Found(Plan plan) implements Source {}

        /** The first edge that leads to it. */
        record Reached() implements Source {}

        /** The same, but nothing is asked of it: only the number of the edge's relationships matters. */
        record Anywhere() implements Source {}

        /** Those of another node. */
        record Like(int node) implements Source {}
    }

    /** @param conditions read no variables of the pattern but the relationship and its ends */
    public record Edge(int from, Link link, int to, List<Expression> conditions) {
        public Direction direction() {
            return link.direction();
        }
    }

    public record Pair(int one, int other) {}

    /**
     * What must match together.
     *
     * @param nodes its own, and those of the enclosing part that it touches
     * @param apart edges that must be different relationships
     */
    public record Part(
            List<Integer> nodes,
            List<Integer> edges,
            List<Pair> equal,
            List<Pair> unequal,
            List<Pair> apart,
            List<Nested> nested) {}

    /** @param shared the one or two nodes of the enclosing part that it touches */
    public record Nested(NestedStep.Join join, List<Integer> shared, Part part) {}

    /**
     * Binds the sum of a value over the matches, in which nulls count for nothing.
     *
     * @param element the node or the edge whose variable is the only one that the value reads
     * @param value null to count the matches in which the element is not null
     */
    public record Sum(String variable, boolean isOfEdge, int element, @Nullable Expression value) {}
}
