package org.ontograph.tests.generated;

import java.util.Arrays;
import java.util.regex.Pattern;

/** The shapes of generated queries that Neo4j 5.26 or 2026.10 can answer wrongly. The manual's page on testing has an example of each. */
enum Neo4jFault {
    /** It takes null for false in XOR if it came from comparing durations, and in none() over a path in WHERE. */
    MISTAKEN_NULL("XOR.*\\.m\\b|\\.m\\b.*XOR|none\\(\\w+ IN (nodes|relationships)\\("),

    /** An OPTIONAL MATCH that fails still gives a path, if the nodes outside its quantified part were bound before. */
    PATH_WITHOUT_MATCH("OPTIONAL MATCH p\\d+ = [A-Z\\d ]*\\(n\\d+\\)"
            + "( \\(\\(((?!\\)\\{\\d).)*+\\)\\{\\d,\\d} \\(n\\d+\\))?(?![-<]| \\()"),

    /** In the WHERE of an OPTIONAL MATCH, a COUNT of nothing can drop the row instead of being 0. */
    COUNT_OF_NOTHING("OPTIONAL MATCH ((?!WITH [a-z*D]|RETURN|MATCH|UNWIND|CALL|COUNT \\{).)*+COUNT \\{"),

    /** Unlike other reads, keys() does not wait for what later rows write. */
    KEYS_AFTER_WRITE("(SET|REMOVE) .*keys\\("),

    /** A choice of labels does not wait for a clause that changes labels, nor that clause for it. */
    LABELS_BESIDE_WRITE("[ABC]\\|[ABC].*(SET|REMOVE) n\\d+:|(SET|REMOVE) n\\d+:.*[ABC]\\|[ABC]"),

    /** The list of a FOREACH shows what the same clause wrote for earlier rows, whose order is not defined. */
    LIST_THAT_IS_WRITTEN("FOREACH \\(\\w+ IN \\w+\\.l \\|.*\\.l\\b"),

    /** In some plans, a list of the properties of a relationship that an OPTIONAL MATCH left null is itself null. */
    LIST_OF_NULLS("OPTIONAL MATCH p\\d+ = .*\\[r\\d+\\.\\w+, r\\d+\\.\\w+]"),

    /** A scan of relationships misses those that a later clause has deleted for earlier rows. */
    SCAN_BEFORE_DELETE("^(CYPHER 25 )?MATCH \\(n\\d+\\)<?-\\[\\w*:[^]*]*]->?\\(\\w*\\) (WHERE .*)?DETACH DELETE"),

    /** Where repeats do not matter, it loses ends of an acyclic path that goes on after its quantified part. */
    ACYCLIC_ENDS("ACYCLIC.*(DISTINCT|min\\(|max\\(|UNION (?!ALL))|UNION (?!ALL).*ACYCLIC"),

    /** It misses the acyclic path of length 0 if one variable stands at both ends. */
    ACYCLIC_LOOP("ACYCLIC \\((n\\d+)\\b.*\\{0,\\d}\\(\\1\\b"),

    /** It refuses shortestPath in one branch of a WHEN if another has a path mode. */
    MODE_IN_OTHER_BRANCH("ACYCLIC.*[sS]hortestPaths?\\(|[sS]hortestPaths?\\(.*ACYCLIC"),

    /** It turns {@code NOT a < b} into {@code a >= b}, which for equal points or durations is true instead of null. */
    NEGATED_ORDER("NOT \\([^<>=]*\\.m\\b[^<>=]* [<>] ");

    private final Pattern shape;

    Neo4jFault(String shape) {
        this.shape = Pattern.compile(shape);
    }

    static boolean mayStrike(Query query) {
        return Arrays.stream(values())
                .anyMatch(fault -> fault.shape.matcher(query.text()).find());
    }
}
