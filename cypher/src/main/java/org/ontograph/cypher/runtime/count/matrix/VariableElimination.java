package org.ontograph.cypher.runtime.count.matrix;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.parallel.Workspace;

/**
 * Sums a product over all variables but one or two. Whatever hangs on the rest by a single variable is summed by itself
 * and becomes a weight of that variable, so a tree costs as much as its matrices have entries. Cycles remain, for a
 * {@link GenericJoin}. A factor that adds one and would close a cycle is expanded instead, by inclusion and exclusion.
 */
public final class VariableElimination {
    private final Workspace workspace;

    public VariableElimination(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The sum for each value of a variable, as a new vector. */
    public long[] marginal(Product whole, int root) {
        workspace.poll();
        Product product = foldedOnto(whole, 1L << root);
        long rest = product.variables() & ~(1L << root);
        if (product.factors().stream().noneMatch(factor -> ((factor.variables() >>> root) & 1) != 0)) {
            long total = rest == 0 ? 1 : Vectors.sum(marginal(product.within(rest), Long.numberOfTrailingZeros(rest)));
            return Vectors.multiply(Vectors.filled(product.size(root), total), product.weight(root));
        }
        Factor addingOne = addingOneOffCycles(product, 0);
        if (addingOne != null) {
            List<Product> terms = product.expanding(addingOne);
            return Vectors.add(marginal(terms.get(0), root), marginal(terms.get(1), root), 1);
        }
        if (SymmetricTriangles.suits(product)) {
            return new SymmetricTriangles(product, workspace).marginal(root);
        } else if (product.factors().size() > 1) {
            return new GenericJoin(product, JoinOrder.cheapest(product), workspace).marginal(root);
        }
        Factor only = product.factors().get(0);
        long[] weight = product.weight(only.other(root));
        long[] sums = only.row() == root
                ? only.matrix().rowSums(weight, workspace)
                : only.matrix().columnSums(weight);
        return Vectors.multiply(sums, product.weight(root));
    }

    /** The sum for each pair of values of two variables, those of the first being the rows. */
    public Matrix pairs(Product whole, int row, int column) {
        long roots = (1L << row) | (1L << column);
        Product product = foldedOnto(whole, roots);
        Factor addingOne = addingOneOffCycles(product, roots);
        if (addingOne != null) {
            List<Product> terms = product.expanding(addingOne);
            return pairs(terms.get(0), row, column).plus(pairs(terms.get(1), row, column), 1);
        }
        if (product.factors().size() == 1 && product.weight(row) == null && product.weight(column) == null) {
            Factor only = product.factors().get(0);
            if (!only.addsOne()) {
                return only.from(row, workspace);
            }
        }
        return new GenericJoin(product, JoinOrder.startingAt(product, row), workspace).pairs(column);
    }

    /** Leaves the roots and what joins them; of a single root, one of the parts that hang on it. */
    private Product foldedOnto(Product whole, long roots) {
        Product product = whole;
        for (long cuts = whole.variables(); cuts != 0; cuts &= cuts - 1) {
            int cut = Long.numberOfTrailingZeros(cuts);
            long unseen = ((product.variables() >>> cut) & 1) == 0 ? 0 : product.variables() & ~(1L << cut);
            List<Long> links = product.factors().stream().map(Factor::variables).toList();
            while (unseen != 0) {
                long part = reachable(Long.lowestOneBit(unseen), links, ~(1L << cut));
                unseen &= ~part;
                long all = product.variables();
                if ((part & roots) == 0 && (part | (1L << cut)) != all) {
                    product = product.within(all & ~part)
                            .withWeight(cut, marginal(product.within(part | (1L << cut)), cut));
                }
            }
        }
        return product;
    }

    /**
     * A factor that adds one, and whose variables a join would not list together anyway.
     *
     * @param listed two variables that it would, or none
     */
    private static @Nullable Factor addingOneOffCycles(Product product, long listed) {
        List<Long> links = new ArrayList<>(List.of(listed));
        product.factors().stream().filter(factor -> !factor.addsOne()).forEach(factor -> links.add(factor.variables()));
        for (Factor factor : product.factors()) {
            if (factor.addsOne() && !areInOneBlock(factor, product.variables(), links)) {
                return factor;
            }
        }
        return null;
    }

    /** Whether a factor's variables are linked, and stay so without any one other variable. */
    private static boolean areInOneBlock(Factor factor, long variables, List<Long> links) {
        long others = variables & ~factor.variables();
        do {
            if (((reachable(1L << factor.row(), links, ~Long.lowestOneBit(others)) >>> factor.column()) & 1) == 0) {
                return false;
            }
            others &= others - 1;
        } while (others != 0);
        return true;
    }

    private static long reachable(long start, List<Long> links, long allowed) {
        long reached = start;
        for (long before = 0; reached != before; ) {
            before = reached;
            for (long link : links) {
                if ((link & reached) != 0) {
                    reached |= link & allowed;
                }
            }
        }
        return reached;
    }
}
