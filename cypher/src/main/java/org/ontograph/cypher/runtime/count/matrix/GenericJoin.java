package org.ontograph.cypher.runtime.count.matrix;

import com.carrotsearch.hppc.IntLongHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.parallel.Workspace;

/**
 * A worst-case optimal join: it binds one variable at a time, to the values in the intersection of the rows that the bound
 * ones select. It walks a short row and probes the others, so no partial match is made that one factor alone rules out.
 */
final class GenericJoin {
    private static final int CANDIDATES_PER_POLL = 1 << 16;

    /** About how many probes of a table one binary search costs. */
    private static final int SEARCH_COST = 6;

    private static final int SHORT_ROW = 8;
    private static final long PAIR_BYTES = 36;

    private final Product product;
    private final List<Integer> order;
    private final Workspace workspace;

    GenericJoin(Product product, JoinOrder order, Workspace workspace) {
        this.product = product;
        this.order = order.variables();
        this.workspace = workspace;
        // Matrices are transposed here, before other threads ask for them.
        for (Factor factor : product.factors()) {
            if (!factor.addsOne() && isBackwards(factor)) {
                factor.matrix().transposed(workspace);
            }
        }
    }

    long[] marginal(int root) {
        int size = product.size(root);
        List<Search> searches = workspace.forEach(
                product.size(order.get(0)),
                () -> new Search(root, new long[size]),
                (search, from, to) -> search.bindFirst(from, to));
        long[] sums = searches.get(0).sums;
        searches.stream().skip(1).forEach(search -> Vectors.add(sums, search.sums, 1));
        return sums;
    }

    /** The sums by the first variable's values, as rows, and another's. */
    Matrix pairs(int column) {
        List<Matrix.Band> bands =
                workspace.map(product.size(order.get(0)), () -> new Search(column, new long[0]), (search, from, to) -> {
                    Matrix.Band band = new Matrix.Band(to - from, 0);
                    for (int row = from; row < to; row++) {
                        IntLongHashMap sums = new IntLongHashMap();
                        search.sparseSums = sums;
                        search.bindFirst(row, row + 1);
                        workspace.charge(PAIR_BYTES * sums.size());
                        band.addRow(sums);
                    }
                    return band;
                });
        return Matrix.of(bands, product.size(column));
    }

    private boolean isBackwards(Factor factor) {
        return order.indexOf(factor.row()) > order.indexOf(factor.column());
    }

    /** One thread's way through the matches. */
    private final class Search {
        private final Level[] levels = new Level[order.size()];
        private final int[] values = new int[order.size()];
        private final int rootDepth;
        private final long[] sums;
        private @Nullable IntLongHashMap sparseSums;
        private long untilPoll = CANDIDATES_PER_POLL;

        Search(int root, long[] sums) {
            this.rootDepth = order.indexOf(root);
            this.sums = sums;
            Arrays.setAll(levels, Level::new);
        }

        void bindFirst(int from, int to) {
            for (int value = from; value < to; value++) {
                bind(0, value, levels[0].weight(value), 1);
            }
        }

        /**
         * The sum over the variables from a depth on.
         *
         * @param above the product of the factors that are bound already, as far as the root needs it
         */
        private long sum(int depth, long above) {
            Level level = levels[depth];
            Probe walked = null;
            for (Probe probe : level.probes) {
                probe.select(values[probe.sourceDepth]);
                if (!probe.addsOne) {
                    if (probe.length() == 0) {
                        return 0;
                    }
                    if (walked == null || probe.walkingCost() < walked.walkingCost()) {
                        walked = probe;
                    }
                }
            }
            int start = walked == null ? 0 : walked.start;
            int end = walked == null ? level.size : walked.end;
            untilPoll -= end - start + 1;
            if (untilPoll < 0) {
                untilPoll = CANDIDATES_PER_POLL;
                workspace.poll();
            }
            Probe sieve = null;
            for (Probe probe : level.probes) {
                if (probe != walked && probe.expect(end - start) && sieve == null && !probe.addsOne) {
                    sieve = probe;
                }
            }
            long sum = 0;
            for (int entry = start; entry < end; entry++) {
                if (sieve != null
                        && walked != null
                        && (entry = sieve.firstShared(walked.matrix.columns, entry, end)) == end) {
                    break;
                }
                int value = walked == null ? entry : walked.matrix.columns[entry];
                long weight = level.probe(value, walked);
                if (weight != 0) {
                    weight = Math.multiplyExact(weight, walked == null ? 1 : walked.matrix.value(entry));
                    sum = Math.addExact(sum, bind(depth, value, weight, above));
                }
            }
            return sum;
        }

        private long bind(int depth, int value, long weight, long above) {
            long sum = weight;
            if (depth + 1 < levels.length && weight != 0) {
                values[depth] = value;
                sum = Math.multiplyExact(
                        weight, sum(depth + 1, depth < rootDepth ? Math.multiplyExact(above, weight) : 1));
            }
            if (depth == rootDepth && sum != 0) {
                long share = Math.multiplyExact(above, sum);
                if (sparseSums == null) {
                    sums[value] = Math.addExact(sums[value], share);
                } else {
                    sparseSums.put(value, Math.addExact(sparseSums.get(value), share));
                }
            }
            return sum;
        }
    }

    /** A variable, with the factors between it and those before it. */
    private final class Level {
        final int size;
        final Probe[] probes;
        private final long @Nullable [] weights;

        Level(int depth) {
            int variable = order.get(depth);
            size = product.size(variable);
            weights = product.weight(variable);
            List<Probe> found = new ArrayList<>();
            for (Factor factor : product.factors()) {
                int source = order.indexOf(factor.other(variable));
                if (((factor.variables() >>> variable) & 1) != 0 && source < depth) {
                    found.add(factor.addsOne() ? found.size() : 0, new Probe(factor, source, source < depth - 1, size));
                }
            }
            probes = found.toArray(Probe[]::new);
        }

        long weight(int value) {
            return weights == null ? 1 : weights[value];
        }

        /** The product of all that is known at a value, but for the row that is walked. */
        long probe(int value, @Nullable Probe walked) {
            long weight = 1;
            for (Probe probe : probes) {
                if (probe != walked) {
                    weight = Math.multiplyExact(weight, probe.at(value));
                    if (weight == 0) {
                        return 0;
                    }
                }
            }
            return Math.multiplyExact(weight, weight(value));
        }
    }

    /** The row of a factor that a bound variable selects. Once searching it has cost as much, it is spread into a table. */
    private final class Probe {
        final Matrix matrix;
        final int sourceDepth;
        final boolean addsOne;
        private final boolean isBackwards;
        private final boolean staysLong;
        private final int width;
        private int source = -1;
        int start;
        int end;
        private long searches;
        private boolean isSpread;

        /** For each column its entry plus 1. What other rows left behind is outside this one's range. */
        private int[] table = {};

        /** @param staysLong whether the row stays while variables in between take all their values */
        Probe(Factor factor, int sourceDepth, boolean staysLong, int width) {
            // A factor that adds one is never walked, so it can be searched from either side.
            this.isBackwards = factor.addsOne() && isBackwards(factor);
            this.matrix = isBackwards ? factor.matrix() : factor.from(order.get(sourceDepth), workspace);
            this.sourceDepth = sourceDepth;
            this.addsOne = factor.addsOne();
            this.staysLong = staysLong;
            this.width = width;
        }

        void select(int value) {
            if (value != source) {
                source = value;
                start = isBackwards ? 0 : matrix.starts[value];
                end = isBackwards ? 0 : matrix.starts[value + 1];
                searches = 0;
                isSpread = false;
            }
        }

        int length() {
            return end - start;
        }

        /** Walking a row that would be cheap to probe leaves the others to be searched. */
        long walkingCost() {
            return staysLong ? (long) SEARCH_COST * length() : length();
        }

        /** Tells whether the row is in the table. */
        boolean expect(int probes) {
            searches += probes;
            if (!isSpread && length() > SHORT_ROW && searches * SEARCH_COST > length()) {
                if (table.length == 0) {
                    table = new int[width];
                }
                for (int entry = start; entry < end; entry++) {
                    table[matrix.columns[entry]] = entry + 1;
                }
                isSpread = true;
            }
            return isSpread;
        }

        /** The first place in a range of columns that has one of this row's, which is in the table; else the range's end. */
        int firstShared(int[] columns, int from, int to) {
            int place = from;
            while (place < to && Integer.compareUnsigned(table[columns[place]] - 1 - start, length()) >= 0) {
                place++;
            }
            return place;
        }

        long at(int column) {
            long value;
            if (isSpread) {
                int entry = table[column] - 1;
                value = entry >= start && entry < end ? matrix.value(entry) : 0;
            } else {
                value = isBackwards ? matrix.get(column, source) : matrix.get(source, column);
            }
            return addsOne ? value + 1 : value;
        }
    }
}
