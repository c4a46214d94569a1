package org.ontograph.cypher.runtime.count.matrix;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.parallel.Workspace;

/**
 * Sums a triangle of factors that have their entries in the same symmetric places, as when one type is followed in both
 * directions. It finds each triangle once and not six times, by walking only from a node to those of a higher degree.
 */
final class SymmetricTriangles {
    private final Product product;
    private final Matrix links;
    private final Workspace workspace;

    /** The entries of {@link #links} that lead upwards, as compressed rows: their columns, and their places there. */
    private final int[] starts;

    private final int[] columns;
    private final int[] entries;

    SymmetricTriangles(Product product, Workspace workspace) {
        this.product = product;
        this.workspace = workspace;
        links = product.factors().get(0).matrix();
        workspace.charge(2 * links.bytes());
        starts = new int[links.height() + 1];
        columns = new int[links.entries() + 1];
        entries = new int[links.entries() + 1];
        int kept = 0;
        for (int row = 0; row < links.height(); row++) {
            for (int entry = links.start(row); entry < links.start(row + 1); entry++) {
                columns[kept] = links.column(entry);
                entries[kept] = entry;
                kept += (int) ((rank(row) - rank(links.column(entry))) >>> (Long.SIZE - 1));
            }
            starts[row + 1] = kept;
        }
    }

    static boolean suits(Product product) {
        List<Factor> factors = product.factors();
        Matrix first = factors.get(0).matrix();
        return factors.size() == 3
                && Long.bitCount(product.variables()) == 3
                && factors.stream().map(Factor::variables).distinct().count() == 3
                && factors.stream()
                        .allMatch(factor -> !factor.addsOne()
                                && factor.matrix().isSymmetric()
                                && factor.matrix().hasPlacesOf(first))
                && IntStream.range(0, first.height()).noneMatch(row -> first.has(row, row));
    }

    long[] marginal(int root) {
        List<Search> searches = workspace.forEach(links.height(), () -> new Search(root), (search, from, to) -> {
            for (int lowest = from; lowest < to; lowest++) {
                search.from(lowest);
            }
        });
        long[] sums = searches.get(0).sums;
        searches.stream().skip(1).forEach(search -> Vectors.add(sums, search.sums, 1));
        return Vectors.multiply(sums, product.weight(root));
    }

    private long rank(int node) {
        return (long) (links.start(node + 1) - links.start(node)) << Integer.SIZE | node;
    }

    private Matrix between(int one, int other) {
        return product.factors().stream()
                .filter(factor -> factor.variables() == (1L << one | 1L << other))
                .findFirst()
                .orElseThrow()
                .matrix();
    }

    /** One thread's way through the triangles. Beside the root, the variables are called left and right. */
    private final class Search {
        private final long[] sums = new long[links.height()];

        /** For each node above the present one its place in {@link #columns} plus 1, and otherwise 0. */
        private final int[] places = new int[links.height()];

        private final Matrix toLeft;
        private final Matrix toRight;
        private final Matrix across;
        private final long @Nullable [] leftWeights;
        private final long @Nullable [] rightWeights;

        Search(int root) {
            long others = product.variables() & ~(1L << root);
            int left = Long.numberOfTrailingZeros(others);
            int right = Long.numberOfTrailingZeros(others & (others - 1));
            toLeft = between(root, left);
            toRight = between(root, right);
            across = between(left, right);
            leftWeights = product.weight(left);
            rightWeights = product.weight(right);
        }

        void from(int lowest) {
            for (int place = starts[lowest]; place < starts[lowest + 1]; place++) {
                places[columns[place]] = place + 1;
            }
            for (int place = starts[lowest]; place < starts[lowest + 1]; place++) {
                close(lowest, columns[place], entries[place]);
            }
            for (int place = starts[lowest]; place < starts[lowest + 1]; place++) {
                places[columns[place]] = 0;
            }
        }

        private void close(int lowest, int middle, int lower) {
            for (int place = starts[middle], end = starts[middle + 1]; place < end; place++) {
                int highest = columns[place];
                if (places[highest] != 0) {
                    int upper = entries[place];
                    int closing = entries[places[highest] - 1];
                    add(lowest, middle, highest, lower, closing, upper);
                    add(middle, lowest, highest, lower, upper, closing);
                    add(highest, lowest, middle, closing, upper, lower);
                }
            }
        }

        /** Both matches that have the root at one corner, given the entries from there and the one opposite. */
        private void add(int corner, int one, int other, int toOne, int toOther, int opposite) {
            long both = addExact(sides(one, other, toOne, toOther), sides(other, one, toOther, toOne));
            sums[corner] = addExact(sums[corner], multiplyExact(both, across.value(opposite)));
        }

        private long sides(int left, int right, int leftEntry, int rightEntry) {
            return multiplyExact(
                    multiplyExact(toLeft.value(leftEntry), leftWeights == null ? 1 : leftWeights[left]),
                    multiplyExact(toRight.value(rightEntry), rightWeights == null ? 1 : rightWeights[right]));
        }
    }
}
