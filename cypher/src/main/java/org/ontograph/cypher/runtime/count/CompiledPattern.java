package org.ontograph.cypher.runtime.count;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.CountedPattern;
import org.ontograph.cypher.plan.CountedPattern.Source;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Subplan;

/** A pattern with the slots of its variables, and its expressions and lookups compiled. */
final class CompiledPattern {
    private final CountedPattern shape;
    private final int[] nodeSlots;
    private final int[] edgeSlots;
    private final IdentityHashMap<Expression, Evaluator> evaluators = new IdentityHashMap<>();
    private final Map<Integer, Subplan> lookups = new HashMap<>();

    CompiledPattern(CountedPattern shape, Compilation compilation) {
        this.shape = shape;
        nodeSlots = compilation.slots(
                shape.nodes().stream().map(CountedPattern.Node::variable).toList());
        edgeSlots = compilation.slots(
                shape.edges().stream().map(edge -> edge.link().relationship()).toList());
        shape.edges().forEach(edge -> compile(edge.conditions(), compilation));
        compile(
                shape.sums().stream()
                        .flatMap(sum -> Stream.ofNullable(sum.value()))
                        .toList(),
                compilation);
        for (int node = 0; node < nodeSlots.length; node++) {
            compile(shape.nodes().get(node).conditions(), compilation);
            if (shape.nodes().get(node).source() instanceof Source.Found found) {
                lookups.put(node, compilation.subplan(found.plan()));
            }
        }
    }

    CountedPattern shape() {
        return shape;
    }

    int nodeSlot(int node) {
        return nodeSlots[node];
    }

    int edgeSlot(int edge) {
        return edgeSlots[edge];
    }

    Evaluator evaluator(Expression expression) {
        return requireNonNull(evaluators.get(expression));
    }

    Subplan lookup(int node) {
        return requireNonNull(lookups.get(node));
    }

    private void compile(List<Expression> expressions, Compilation compilation) {
        expressions.forEach(expression -> evaluators.put(expression, compilation.evaluator(expression)));
    }
}
