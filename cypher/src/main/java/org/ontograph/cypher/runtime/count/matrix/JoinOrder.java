package org.ontograph.cypher.runtime.count.matrix;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An order in which a join binds its variables, chosen from the sizes of the matrices that it has in hand. */
record JoinOrder(List<Integer> variables, double cost) {
    /** What it takes to begin a loop over a variable's values, against one turn of the loop. */
    private static final double LOOP_COST = 4;

    static JoinOrder cheapest(Product product) {
        return product.sizes().keySet().stream()
                .map(first -> startingAt(product, first))
                .min(Comparator.comparingDouble(JoinOrder::cost))
                .orElseThrow();
    }

    /** Goes on each time with the variable that leaves the fewest partial matches. */
    static JoinOrder startingAt(Product product, int first) {
        List<Integer> order = new ArrayList<>(List.of(first));
        long bound = 1L << first;
        double matches = product.size(first);
        double cost = matches;
        while (bound != product.variables()) {
            long known = bound;
            Extension next = product.sizes().keySet().stream()
                    .filter(variable -> ((known >>> variable) & 1) == 0)
                    .map(variable -> Extension.by(variable, known, product))
                    .min(Comparator.comparing(Extension::isCartesian).thenComparingDouble(Extension::matches))
                    .orElseThrow();
            order.add(next.variable);
            bound |= 1L << next.variable;
            cost += matches * (LOOP_COST + next.candidates) + next.transposed;
            matches *= next.matches;
        }
        return new JoinOrder(order, cost);
    }

    /**
     * What binding one more variable makes of each partial match.
     *
     * @param transposed the entries of the matrices that must first be transposed
     */
    private record Extension(int variable, boolean isCartesian, double candidates, double matches, double transposed) {
        static Extension by(int variable, long bound, Product product) {
            double size = Math.max(1, product.size(variable));
            double candidates = size;
            double matches = size;
            double transposed = 0;
            boolean isCartesian = true;
            for (Factor factor : product.factors()) {
                if ((factor.variables() & ~bound) == 1L << variable && !factor.addsOne()) {
                    Matrix matrix = factor.matrix();
                    double degree = matrix.entries() / Math.max(1.0, product.size(factor.other(variable)));
                    isCartesian = false;
                    candidates = Math.min(candidates, degree);
                    // Real graphs close far more cycles than independence predicts.
                    matches = matches == size
                            ? degree
                            : Math.min(matches, degree) * Math.sqrt(Math.max(matches, degree) / size);
                    transposed += factor.row() == variable && !matrix.hasTransposed() ? matrix.entries() : 0;
                }
            }
            return new Extension(variable, isCartesian, candidates, matches, transposed);
        }
    }
}
