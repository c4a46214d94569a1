package org.ontograph.mcp.tool;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;

/** Searches the texts of nodes without an index, within a time limit. Several words may be spread over a node's texts. */
final class TextScan {
    /** The score of a node that has the very text. */
    static final double EXACT = 1;

    private static final Duration TIME = Duration.ofSeconds(6);
    private static final String SCAN =
            """
            MATCH (node:%s)
            WITH node, reduce(found = [], stored IN [key IN keys(node) | node[key]] |
                CASE WHEN stored IS :: STRING OR stored IS :: LIST<STRING> THEN found + stored ELSE found END) AS texts
            UNWIND CASE WHEN size($words) > 1 THEN texts + apoc.text.join(texts, ' ') ELSE texts END AS written
            WITH node, toLower(written) AS text
            WITH node, %s AS score WHERE score > 0
            WITH node, max(score) AS score ORDER BY score DESC LIMIT $limit
            RETURN labels(node) AS labels, properties(node) AS properties, elementId(node) AS elementId, score""";

    enum Match {
        /** The text has all the words. The less else it has, the better. */
        WORDS("CASE WHEN all(word IN $words WHERE text CONTAINS word) THEN "
                + " CASE text WHEN $text THEN 1.0 ELSE 0.9 * size($text) / size(text + $text) END"
                + " ELSE 0 END"),
        /** A short text has a word that is spelt like each of the words. */
        SPELLING("CASE WHEN size(text) <= 200 AND all(word IN $words WHERE any(part IN split(text, ' ')"
                + " WHERE apoc.text.levenshteinSimilarity(word, part) >= 0.6))"
                + " THEN 0.01 + 0.9 * apoc.text.levenshteinSimilarity(text, $text) ELSE 0 END");

        private final String score;

        Match(String score) {
            this.score = score;
        }
    }

    private final BoltGraph graph;
    private final Map<String, Object> parameters;
    private final Deadline deadline = new Deadline(TIME);
    private final Set<String> unfinished = new LinkedHashSet<>();

    TextScan(BoltGraph graph, String text, int limit) {
        this.graph = graph;
        String lower = text.strip().toLowerCase(Locale.ROOT);
        parameters = Map.of("text", lower, "words", List.of(lower.split("\\s+", -1)), "limit", limit);
    }

    /** Best first. */
    List<Record> find(List<String> labels, Match match) {
        List<Record> found = new ArrayList<>();
        for (String label : labels) {
            graph.readBy(deadline, new Query(SCAN.formatted(BoltGraph.quoted(label), match.score), parameters))
                    .ifPresentOrElse(found::addAll, () -> unfinished.add(label));
        }
        found.sort(Comparator.comparingDouble(hit -> -hit.get("score").asDouble()));
        return found;
    }

    List<String> notes() {
        return unfinished.isEmpty()
                ? List.of()
                : List.of("There was no time to read all of " + String.join(", ", unfinished)
                        + ". An index helps: CREATE FULLTEXT INDEX name FOR (n:Label) ON EACH [n.property].");
    }
}
