package org.ontograph.cypher.runtime.count.matrix;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A product of functions of one or two variables, to be summed over the variables' values. There are at most 64
 * variables, and sets of them are sets of bits.
 *
 * @param sizes how many values each variable has
 * @param weights the functions of one variable
 */
public record Product(Map<Integer, Integer> sizes, List<Factor> factors, Map<Integer, long[]> weights) {
    long variables() {
        long all = 0;
        for (int variable : sizes.keySet()) {
            all |= 1L << variable;
        }
        return all;
    }

    int size(int variable) {
        return sizes.getOrDefault(variable, 0);
    }

    long @Nullable [] weight(int variable) {
        return weights.get(variable);
    }

    /** The functions that read only these variables. */
    Product within(long kept) {
        Map<Integer, Integer> keptSizes = new HashMap<>(sizes);
        keptSizes.keySet().removeIf(variable -> ((kept >>> variable) & 1) == 0);
        List<Factor> inside = new ArrayList<>(factors);
        inside.removeIf(factor -> (factor.variables() & ~kept) != 0);
        return new Product(keptSizes, inside, weights);
    }

    Product withWeight(int variable, long[] weight) {
        Map<Integer, long[]> changed = new HashMap<>(weights);
        changed.put(variable, weight);
        return new Product(sizes, factors, changed);
    }

    /** A factor that adds one is 1 plus a sparse one, so this product is the sum of the two that are returned. */
    List<Product> expanding(Factor addingOne) {
        List<Factor> without = new ArrayList<>(factors);
        without.remove(addingOne);
        List<Factor> with = new ArrayList<>(without);
        with.add(Factor.sparse(addingOne.row(), addingOne.column(), addingOne.matrix()));
        return List.of(new Product(sizes, without, weights), new Product(sizes, with, weights));
    }
}
