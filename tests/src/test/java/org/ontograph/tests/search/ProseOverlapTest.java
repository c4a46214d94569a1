package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.ontograph.tests.search.Searches.numbers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/**
 * Compares the full-text top 10 with a Neo4j server's. It needs {@code -Dontograph.neo4j}, the address of a server without
 * passwords, and {@code -Dontograph.prose}, a text file whose paragraphs are separated by blank lines.
 */
@Tag("long")
class ProseOverlapTest {
    private static final int QUERIES = 300;
    private static final String INDEX = "CREATE FULLTEXT INDEX prose_overlap FOR (p:ProseOverlap) ON EACH [p.text]";
    private static final String LOAD =
            "UNWIND range(0, size($texts) - 1) AS n CREATE (:ProseOverlap {n: n, text: $texts[n]})";
    private static final String SEARCH =
            "CALL db.index.fulltext.queryNodes('prose_overlap', $query, {limit: 10}) YIELD node, score RETURN node.n, score";

    private final Random random = new Random(1);

    @OnBothHosts
    void sharesItsTopTenWithNeo4j(TestGraph graph) throws IOException {
        String address = System.getProperty("ontograph.neo4j");
        String file = System.getProperty("ontograph.prose");
        assumeTrue(address != null && file != null, "needs -Dontograph.neo4j and -Dontograph.prose");
        List<String> texts = Stream.of(Files.readString(Path.of(file)).split("\\R\\s*\\R"))
                .filter(text -> words(text).size() >= 20)
                .toList();
        graph.run(LOAD, Map.of("texts", texts));
        graph.run(INDEX);
        try (Driver driver = GraphDatabase.driver(address);
                Session neo4j = driver.session()) {
            try {
                neo4j.run(LOAD, Map.of("texts", texts)).consume();
                neo4j.run(INDEX).consume();
                neo4j.run("CALL db.awaitIndex('prose_overlap')").consume();
                compare(graph, neo4j, texts);
            } finally {
                neo4j.run("DROP INDEX prose_overlap IF EXISTS").consume();
                neo4j.run("MATCH (p:ProseOverlap) DELETE p").consume();
            }
        }
    }

    private void compare(TestGraph graph, Session neo4j, List<String> texts) {
        long shared = 0;
        long all = 0;
        int sameScores = 0;
        for (int i = 0; i < QUERIES; i++) {
            Map<String, Object> parameters = Map.of("query", query(words(texts.get(random.nextInt(texts.size())))));
            List<Record> theirs = neo4j.run(SEARCH, parameters).list();
            List<Record> ours = graph.run(SEARCH, parameters);
            all += theirs.size();
            shared += numbers(theirs).stream().filter(numbers(ours)::contains).count();
            sameScores += scores(theirs).equals(scores(ours)) ? 1 : 0;
        }
        double ofTen = 10.0 * shared / all;
        System.out.printf(
                "%s, %d paragraphs: %.2f of 10 shared; equal scores in %d of %d queries%n",
                graph.server().host(), texts.size(), ofTen, sameScores, QUERIES);
        assertThat(ofTen).isGreaterThanOrEqualTo(8);
    }

    private String query(List<String> words) {
        int at = random.nextInt(words.size() - 5);
        String first = words.get(at);
        String second = words.get(at + 1);
        return switch (random.nextInt(8)) {
            case 0 -> "\"" + first + " " + second + "\"";
            case 1 -> first + " AND " + second;
            case 2 -> first + "~ " + second;
            case 3 -> first + " " + second + "*";
            default -> String.join(" ", words.subList(at, at + 1 + random.nextInt(5)));
        };
    }

    private static List<String> words(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("\\P{L}+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static List<Double> scores(List<Record> rows) {
        return rows.stream().map(row -> row.get("score").asDouble()).toList();
    }
}
