package org.ontograph.tests.safety;

import java.util.List;

/** Statements that need little memory and do not end. */
final class Endless {
    static final String LOOP = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN max(a + b)";
    static final String CARTESIAN_PRODUCT = "MATCH (a), (b), (c), (d) WHERE a.i + b.i < c.i - d.i RETURN count(*)";

    static final List<String> ALL = List.of(
            LOOP,
            CARTESIAN_PRODUCT,
            "WITH reduce(s = 'a', i IN range(1, 20) | s + s) AS s RETURN s + s CONTAINS s + 'b'",
            "MATCH ()" + "--()".repeat(200) + " RETURN count(*)",
            "WITH range(1, 100000) AS l RETURN reduce(s = 0, a IN l | s + reduce(t = 0, b IN l | t + b % 2))",
            "MATCH p = (:N {i: 1})-[*]-() WHERE length(p) < 0 RETURN count(p)",
            "RETURN '" + "a".repeat(60) + "!' =~ '(.*a){30}'",
            "RETURN apoc.json.path('[\"" + "a".repeat(60) + "!\"]', '$[?(@ =~ /(.*a){30}/)]')",
            // These two give no row to a later step, which would otherwise notice the stop in their place.
            "MATCH p = (:N {i: 1})-[*67..]-() RETURN p",
            "MATCH (a), (b), (c), (d) UNWIND a.missing AS x RETURN b, c, d");

    private Endless() {}
}
