package org.ontograph.tests.safety;

/** Statements that need little memory and do not end. */
final class Endless {
    static final String LOOP = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN max(a + b)";
    static final String CARTESIAN_PRODUCT = "MATCH (a), (b), (c), (d) WHERE a.i + b.i < c.i - d.i RETURN count(*)";

    private Endless() {}
}
