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

    /** A choice of labels sees those that a later clause has changed for earlier rows. */
    LABELS_BEFORE_WRITE("[ABC]\\|[ABC].*(SET|REMOVE) n\\d+:"),

    /** A scan of relationships misses those that a later clause has deleted for earlier rows. */
    SCAN_BEFORE_DELETE("^(CYPHER 25 )?MATCH \\(n\\d+\\)<?-\\[\\w*:[^]*]*]->?\\(\\w*\\) (WHERE .*)?DETACH DELETE"),

    /** Where repeats do not matter, it loses ends of an acyclic path that goes on after its quantified part. */
    ACYCLIC_ENDS("ACYCLIC.*(DISTINCT|min\\(|max\\(|UNION (?!ALL))|UNION (?!ALL).*ACYCLIC"),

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
