package org.ontograph.cypher.runtime.count.matrix;

import org.ontograph.cypher.runtime.parallel.Workspace;

/**
 * A function of two different variables: the matrix's entry at their values.
 *
 * @param addsOne whether 1 is added to each entry, also to those that are absent. So "is not equal" is 1 plus the negated
 *     identity, and takes no more room than that.
 */
public record Factor(int row, int column, Matrix matrix, boolean addsOne) {
    public static Factor sparse(int row, int column, Matrix matrix) {
        return new Factor(row, column, matrix, false);
    }

    /** Its variables, as a set of bits. */
    long variables() {
        return (1L << row) | (1L << column);
    }

    int other(int variable) {
        return variable == row ? column : row;
    }

    /** The matrix whose rows are the values of one of the variables. */
    public Matrix from(int variable, Workspace workspace) {
        return variable == row ? matrix : matrix.transposed(workspace);
    }
}
