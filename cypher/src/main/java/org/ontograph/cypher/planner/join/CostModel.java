package org.ontograph.cypher.planner.join;

import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.routine.Library;

/** What steps cost, in units of following one relationship. */
final class CostModel {
    /** A larger hash table may not fit in memory. */
    static final double MOST_BUILD_ROWS = 300_000;

    private static final double EXPAND = 2;
    private static final double EXPAND_INTO = 4;
    private static final double TRAIL = 4;
    private static final double BY_ID = 5;
    private static final double BY_INDEX = 10;
    private static final double BY_PASS = 12;
    private static final double LABEL_TEST = 0.5;
    private static final double TEST = 2;
    private static final double SUBQUERY = 30;
    private static final double BUILD = 24;
    private static final double PROBE = 3;
    private static final double HASH_TABLE = 50;
    private static final double ROWS_PER_PASS = 1024;

    /** Statistics may be of a graph that has since grown, so no scan counts as small or as done only once. */
    private static final double SPARE_ENTITIES = 100;

    private static final double SPARE_ROWS = 10;

    private CostModel() {}

    static double scan(double rows, boolean isSingleRow, double entities) {
        return (isSingleRow ? 1 : rows + SPARE_ROWS) * (entities + SPARE_ENTITIES);
    }

    /** A range that turns out wide is scanned, so it never costs more. */
    static double rangeSeek(double rows, double entities, double share) {
        return Math.max(1, rows) * (entities + SPARE_ENTITIES) * Math.min(0.9, 4 * share);
    }

    static double seekById(double ids) {
        return ids * BY_ID;
    }

    static double indexSeek(double keys, double found) {
        return keys * BY_INDEX + found;
    }

    /** Without an index, one pass over the entities serves a batch of rows. */
    static double unindexedSeek(double rows, double keys, double entities, double found) {
        return Math.ceil(rows / ROWS_PER_PASS) * (entities + SPARE_ENTITIES) / 2 + keys * BY_PASS + found;
    }

    static double expand(double rows, double relationships) {
        return rows * EXPAND + relationships;
    }

    static double expandInto(double rows) {
        return rows * EXPAND_INTO;
    }

    static double repeat(double rows, double trails) {
        return (rows * EXPAND + trails) * TRAIL;
    }

    static double build(double rows) {
        return HASH_TABLE + rows * BUILD;
    }

    static double probe(double rows, double matches) {
        return rows * PROBE + matches;
    }

    /** For one row. */
    static double test(Expression condition, Library library) {
        return Calls.isCostly(condition, library) ? SUBQUERY : condition instanceof HasLabels ? LABEL_TEST : TEST;
    }
}
