package org.ontograph.cypher.runtime.count;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.plan.CountedPattern;
import org.ontograph.cypher.plan.CountedPattern.Nested;
import org.ontograph.cypher.plan.CountedPattern.Pair;
import org.ontograph.cypher.plan.CountedPattern.Part;
import org.ontograph.cypher.plan.CountedPattern.Sum;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.runtime.count.matrix.Factor;
import org.ontograph.cypher.runtime.count.matrix.Matrix;
import org.ontograph.cypher.runtime.count.matrix.Product;
import org.ontograph.cypher.runtime.count.matrix.VariableElimination;
import org.ontograph.cypher.runtime.count.matrix.Vectors;
import org.ontograph.cypher.runtime.parallel.Workspace;

/**
 * Writes the matches of a pattern as sums of products, and sums them. A nested part is summed first, and becomes a function
 * of the nodes that it shares: of n matches an optional part makes max(n, 1) rows, a required one min(n, 1), and a negated
 * one 1 - min(n, 1). Where no sum is named, each match counts 1.
 */
final class MatchSums {
    private record Signed(int sign, Product product) {}

    private final CountedPattern pattern;
    private final Candidates candidates;
    private final EntityEvaluator evaluator;
    private final Workspace workspace;
    private final VariableElimination elimination;
    private final IdentityHashMap<Part, List<Uniqueness.Term>> terms = new IdentityHashMap<>();

    MatchSums(CountedPattern pattern, Candidates candidates, EntityEvaluator evaluator, Workspace workspace) {
        this.pattern = pattern;
        this.candidates = candidates;
        this.evaluator = evaluator;
        this.workspace = workspace;
        this.elimination = new VariableElimination(workspace);
    }

    /** The sums by the values of two nodes. In place of a node that is null, there is one row or one column for all. */
    Matrix table(@Nullable Integer row, @Nullable Integer column, @Nullable Sum sum) {
        Part root = pattern.root();
        if (row != null && candidates.domain(row).size() != 1) {
            return column == null
                    ? Matrix.ofRow(marginal(root, row, sum)).transposed(workspace)
                    : pairs(root, row, column, sum).from(row, workspace);
        }
        return Matrix.ofRow(
                column == null
                        ? new long[] {Vectors.sum(marginal(root, smallest(root.nodes()), sum))}
                        : marginal(root, column, sum));
    }

    private long[] marginal(Part part, int node, @Nullable Sum sum) {
        List<Signed> products = products(part, sum);
        long[] total = elimination.marginal(products.get(0).product(), node);
        for (Signed each : products.subList(1, products.size())) {
            Vectors.add(total, elimination.marginal(each.product(), node), each.sign());
        }
        return total;
    }

    private Factor pairs(Part part, int one, int other, @Nullable Sum sum) {
        List<Signed> products = products(part, sum);
        List<Factor> factors = products.get(0).product().factors();
        int row = factors.size() == 1 && factors.get(0).column() == one
                ? other
                : factors.size() == 1 && factors.get(0).column() == other ? one : smallest(List.of(one, other));
        int column = row == one ? other : one;
        Matrix total = elimination.pairs(products.get(0).product(), row, column);
        for (Signed each : products.subList(1, products.size())) {
            total = total.plus(elimination.pairs(each.product(), row, column), each.sign());
        }
        return Factor.sparse(row, column, total);
    }

    private List<Signed> products(Part part, @Nullable Sum sum) {
        Map<Integer, Integer> sizes = new HashMap<>();
        part.nodes().forEach(node -> sizes.put(node, candidates.domain(node).size()));
        Map<Integer, long[]> weights = new HashMap<>();
        List<Factor> common = new ArrayList<>();
        for (Pair pair : part.unequal()) {
            if (candidates.overlap(pair)) {
                common.add(addingOne(candidates.identity(pair), same -> -1));
            }
        }
        if (sum != null
                && sum.value() != null
                && !sum.isOfEdge()
                && part.nodes().contains(sum.element())) {
            weights.put(sum.element(), evaluator.weights(sum, candidates.domain(sum.element())));
        }
        for (Nested nested : part.nested()) {
            Sum inner = sum != null && !has(part, sum) && hasWithin(nested.part(), sum) ? sum : null;
            if (nested.shared().size() == 1) {
                weights.merge(nested.shared().get(0), weight(nested, inner), Vectors::multiply);
            } else {
                common.add(factor(nested, inner));
            }
        }
        List<Signed> products = new ArrayList<>();
        for (Uniqueness.Term term :
                terms.computeIfAbsent(part, missing -> Uniqueness.terms(pattern, part, candidates))) {
            List<Factor> factors = new ArrayList<>(common);
            term.mergedEdges().forEach(merged -> factors.add(candidates.factor(merged, sum)));
            term.equal().forEach(pair -> factors.add(candidates.identity(pair)));
            products.add(new Signed(term.sign(), new Product(sizes, factors, weights)));
        }
        return products;
    }

    /** A row that an optional part leaves with nulls adds nothing to a sum over that part. */
    private long[] weight(Nested nested, @Nullable Sum sum) {
        long[] weight = marginal(nested.part(), nested.shared().get(0), sum);
        if (sum == null) {
            for (int i = 0; i < weight.length; i++) {
                weight[i] = rows(nested.join(), weight[i]);
            }
        }
        return weight;
    }

    private Factor factor(Nested nested, @Nullable Sum sum) {
        Factor matches =
                pairs(nested.part(), nested.shared().get(0), nested.shared().get(1), sum);
        if (sum != null) {
            return matches;
        }
        return rows(nested.join(), 0) == 0
                ? Factor.sparse(
                        matches.row(), matches.column(), matches.matrix().map(count -> rows(nested.join(), count)))
                : addingOne(matches, count -> rows(nested.join(), count) - 1);
    }

    private static long rows(Join join, long matches) {
        return switch (join) {
            case OPTIONAL -> Math.max(matches, 1);
            case SEMI -> Math.min(matches, 1);
            case ANTI -> 1 - Math.min(matches, 1);
            default -> matches;
        };
    }

    private Factor addingOne(Factor sparse, LongUnaryOperator beyondOne) {
        Matrix matrix = sparse.matrix().map(beyondOne);
        return new Factor(sparse.row(), sparse.column(), matrix, true);
    }

    private static boolean has(Part part, Sum sum) {
        return (sum.isOfEdge() ? part.edges() : part.nodes()).contains(sum.element());
    }

    private static boolean hasWithin(Part part, Sum sum) {
        return has(part, sum) || part.nested().stream().anyMatch(nested -> hasWithin(nested.part(), sum));
    }

    private int smallest(List<Integer> nodes) {
        return nodes.stream()
                .min(Comparator.comparingInt(node -> candidates.domain(node).size()))
                .orElseThrow();
    }
}
