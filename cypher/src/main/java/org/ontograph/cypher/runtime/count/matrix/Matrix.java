package org.ontograph.cypher.runtime.count.matrix;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.parallel.Workspace;

/** A sparse matrix of integers, as compressed rows whose columns ascend. Arithmetic that overflows fails. */
public final class Matrix {
    /** Row r has the entries from {@code starts[r]} up to {@code starts[r + 1]}. */
    final int[] starts;

    final int[] columns;

    /** Null if every entry is 1. */
    private final long @Nullable [] values;

    private final int width;
    private @Nullable Matrix transposed;

    private Matrix(int[] starts, int[] columns, long @Nullable [] values, int width) {
        this.starts = starts;
        this.columns = columns;
        this.values = values;
        this.width = width;
    }

    /** Consecutive rows of a matrix while they are filled. */
    public static final class Band {
        private final IntArrayList ends;
        private final IntArrayList columns;
        private @Nullable LongArrayList values;
        private int last = -1;

        public Band(int expectedRows, int expectedEntries) {
            ends = new IntArrayList(expectedRows);
            columns = new IntArrayList(expectedEntries);
        }

        /** Adds to an entry of the present row. Columns come in ascending order, and may repeat. */
        public void add(int column, long value) {
            if (column == last) {
                LongArrayList all = values();
                all.buffer[all.size() - 1] = Math.addExact(all.buffer[all.size() - 1], value);
                return;
            }
            if (value != 1 || values != null) {
                values().add(value);
            }
            columns.add(column);
            last = column;
        }

        public void endRow() {
            ends.add(columns.size());
            last = -1;
        }

        /** Adds a whole row, from its entries by column. */
        public void addRow(IntLongHashMap entries) {
            int[] sorted = entries.keys().toArray();
            Arrays.sort(sorted);
            for (int column : sorted) {
                add(column, entries.get(column));
            }
            endRow();
        }

        private LongArrayList values() {
            if (values == null) {
                values = new LongArrayList(columns.buffer.length);
                values.resize(columns.size());
                Arrays.fill(values.buffer, 1);
            }
            return values;
        }
    }

    /** The bands, one below the other. */
    public static Matrix of(List<Band> bands, int width) {
        int height = 0;
        int entries = 0;
        boolean isPlain = true;
        for (Band band : bands) {
            height += band.ends.size();
            entries = Math.addExact(entries, band.columns.size());
            isPlain &= band.values == null;
        }
        int[] starts = new int[height + 1];
        int[] columns = new int[entries];
        long[] values = isPlain ? null : new long[entries];
        int row = 0;
        for (Band band : bands) {
            int offset = starts[row];
            System.arraycopy(band.columns.buffer, 0, columns, offset, band.columns.size());
            if (values != null) {
                System.arraycopy(band.values().buffer, 0, values, offset, band.columns.size());
            }
            for (int i = 0; i < band.ends.size(); i++) {
                starts[++row] = offset + band.ends.buffer[i];
            }
        }
        return new Matrix(starts, columns, values, width);
    }

    /** A matrix with a single row. */
    public static Matrix ofRow(long[] vector) {
        Band band = new Band(1, 0);
        for (int column = 0; column < vector.length; column++) {
            if (vector[column] != 0) {
                band.add(column, vector[column]);
            }
        }
        band.endRow();
        return of(List.of(band), vector.length);
    }

    public int height() {
        return starts.length - 1;
    }

    public int entries() {
        return columns.length;
    }

    /** The place of a row's first entry, which for the row after the last is the number of entries. */
    public int start(int row) {
        return starts[row];
    }

    public int column(int entry) {
        return columns[entry];
    }

    public long value(int entry) {
        return values == null ? 1 : values[entry];
    }

    public long get(int row, int column) {
        int entry = Arrays.binarySearch(columns, starts[row], starts[row + 1], column);
        return entry < 0 ? 0 : value(entry);
    }

    public long bytes() {
        return 4L * starts.length + (values == null ? 4L : 12L) * columns.length;
    }

    boolean has(int row, int column) {
        return Arrays.binarySearch(columns, starts[row], starts[row + 1], column) >= 0;
    }

    /** Whether one was {@linkplain #map mapped} from the other, or both from a third. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasPlacesOf(Matrix other) {
        return columns == other.columns;
    }

    /** Notes that it is its own transpose. */
    public Matrix asSymmetric() {
        transposed = this;
        return this;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isSymmetric() {
        return transposed == this;
    }

    boolean hasTransposed() {
        return transposed != null;
    }

    public Matrix transposed(Workspace workspace) {
        if (transposed == null) {
            workspace.charge(bytes() + 4L * (width - height()));
            transposed = transpose();
            transposed.transposed = this;
        }
        return transposed;
    }

    /** The same entries with other values. */
    public Matrix map(LongUnaryOperator change) {
        if (values == null && change.applyAsLong(1) == 1) {
            return this;
        }
        long[] changed = new long[entries()];
        Arrays.setAll(changed, entry -> change.applyAsLong(value(entry)));
        Matrix mapped = new Matrix(starts, columns, changed, width);
        return isSymmetric() ? mapped.asSymmetric() : mapped;
    }

    /** Without the rows that fail a test. */
    public Matrix keepingRows(IntPredicate test) {
        int[] keptStarts = new int[starts.length];
        int[] keptColumns = new int[entries()];
        long[] keptValues = values == null ? null : new long[entries()];
        int rows = 0;
        for (int row = 0; row < height(); row++) {
            if (test.test(row)) {
                int length = starts[row + 1] - starts[row];
                System.arraycopy(columns, starts[row], keptColumns, keptStarts[rows], length);
                if (keptValues != null) {
                    System.arraycopy(values, starts[row], keptValues, keptStarts[rows], length);
                }
                keptStarts[rows + 1] = keptStarts[rows] + length;
                rows++;
            }
        }
        return new Matrix(
                Arrays.copyOf(keptStarts, rows + 1), Arrays.copyOf(keptColumns, keptStarts[rows]), keptValues, width);
    }

    /** This plus a multiple of another, without the entries that come to 0. */
    public Matrix plus(Matrix other, long factor) {
        Band sum = new Band(height(), entries());
        for (int row = 0; row < height(); row++) {
            int mine = starts[row];
            int theirs = other.starts[row];
            while (mine < starts[row + 1] || theirs < other.starts[row + 1]) {
                int myColumn = mine < starts[row + 1] ? columns[mine] : width;
                int theirColumn = theirs < other.starts[row + 1] ? other.columns[theirs] : width;
                long value = Math.addExact(
                        myColumn <= theirColumn ? value(mine++) : 0,
                        theirColumn <= myColumn ? Math.multiplyExact(factor, other.value(theirs++)) : 0);
                if (value != 0) {
                    sum.add(Math.min(myColumn, theirColumn), value);
                }
            }
            sum.endRow();
        }
        return of(List.of(sum), width);
    }

    /** For each row, the sum of its entries, each times its column's weight. No weights stand for ones. */
    long[] rowSums(long @Nullable [] weights, Workspace workspace) {
        long[] sums = new long[height()];
        workspace.forEach(height(), () -> sums, (out, from, to) -> {
            for (int row = from; row < to; row++) {
                out[row] = weights == null && values == null ? starts[row + 1] - starts[row] : rowSum(row, weights);
            }
        });
        return sums;
    }

    /** For each column, the sum of its entries, each times its row's weight. */
    long[] columnSums(long @Nullable [] weights) {
        long[] sums = new long[width];
        for (int row = 0; row < height(); row++) {
            long weight = weights == null ? 1 : weights[row];
            for (int entry = starts[row], end = weight == 0 ? 0 : starts[row + 1]; entry < end; entry++) {
                sums[columns[entry]] = Math.addExact(sums[columns[entry]], Math.multiplyExact(weight, value(entry)));
            }
        }
        return sums;
    }

    private long rowSum(int row, long @Nullable [] weights) {
        long sum = 0;
        for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
            sum = Math.addExact(sum, Math.multiplyExact(weights == null ? 1 : weights[columns[entry]], value(entry)));
        }
        return sum;
    }

    private Matrix transpose() {
        int[] newStarts = new int[width + 1];
        for (int column : columns) {
            newStarts[column]++;
        }
        for (int column = 0; column < width; column++) {
            newStarts[column + 1] += newStarts[column];
        }
        int[] newColumns = new int[entries()];
        long[] newValues = values == null ? null : new long[entries()];
        for (int row = height() - 1; row >= 0; row--) {
            for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
                int place = --newStarts[columns[entry]];
                newColumns[place] = row;
                if (newValues != null) {
                    newValues[place] = value(entry);
                }
            }
        }
        return new Matrix(newStarts, newColumns, newValues, height());
    }
}
