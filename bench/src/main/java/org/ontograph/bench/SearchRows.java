package org.ontograph.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.neo4j.driver.Values;
import org.ontograph.bench.server.Answer;

/** Vector, full-text and hybrid search over the documents, and writing embeddings. */
final class SearchRows {
    static final List<String> INDEXES = List.of(
            "CREATE VECTOR INDEX embeddings IF NOT EXISTS FOR (d:Doc) ON d.embedding OPTIONS {indexConfig:"
                    + " {`vector.dimensions`: " + Documents.DIMENSIONS + ", `vector.similarity_function`: 'cosine'}}",
            "CREATE FULLTEXT INDEX words IF NOT EXISTS FOR (d:Doc) ON EACH [d.text]");

    private static final int K = 10;
    private static final String VECTOR = "CALL db.index.vector.queryNodes('embeddings', 10, $vector) YIELD node, score";
    private static final String TEXT =
            "CALL db.index.fulltext.queryNodes('words', $text, {limit: 10}) YIELD node, score";

    private SearchRows() {}

    static List<Workload> all() {
        String scaled = " WITH collect({node: node, score: score}) AS hits, max(score) AS best"
                + " UNWIND hits AS hit RETURN hit.node AS node, hit.score / best AS score";
        String hybrid = "CALL () { " + VECTOR + scaled + " UNION " + TEXT + scaled
                + " } WITH node, max(score) AS score RETURN node.id ORDER BY score DESC LIMIT 10";
        return List.of(
                new Nearest(),
                new Ranked("Full-text top 10", TEXT + " RETURN node.id", 0.8),
                new Ranked("Hybrid top 10", hybrid, 0.8),
                embeddings("UNWIND 200 embeddings", "Scratch"),
                embeddings("UNWIND 200 embeddings, indexed", "Doc:Scratch"));
    }

    private static Write embeddings(String name, String labels) {
        return new Write(
                name,
                200,
                (id, random) -> Map.of("id", id, "embedding", Documents.embedding(random)),
                null,
                "UNWIND $rows AS row CREATE (:" + labels + " {id: row.id, embedding: row.embedding})",
                "MATCH (n:Scratch) DELETE n");
    }

    /** Scores that tie, or are approximate, leave two right answers a little different. */
    private static class Ranked extends Read {
        private final double least;

        Ranked(String name, String query, double least) {
            super(
                    name,
                    query,
                    random -> Map.of("vector", Documents.embedding(random), "text", Documents.words(random, 3, 2)));
            this.least = least;
        }

        @Override
        public double agreement(Answer reference, Answer answer, int round) {
            return answer.recallOf(reference);
        }

        @Override
        public double leastAgreement() {
            return least;
        }
    }

    /** Neo4j's answer is approximate too, so recall is measured against an exact scan. */
    private static final class Nearest extends Ranked {
        private final List<double[]> embeddings = IntStream.range(0, Documents.COUNT)
                .mapToObj(id -> unit(Documents.embedding(Read.random(-1 - id))))
                .toList();

        Nearest() {
            super("Vector top 10", VECTOR + " RETURN node.id", 0.95);
        }

        @Override
        public double agreement(Answer reference, Answer answer, int round) {
            double[] query = Documents.embedding(Read.random(round));
            double[] closeness =
                    embeddings.stream().mapToDouble(each -> dot(each, query)).toArray();
            double least = Arrays.stream(closeness).sorted().toArray()[closeness.length - K];
            return answer.recallOf(new Answer(IntStream.range(0, closeness.length)
                    .filter(id -> closeness[id] >= least)
                    .mapToObj(id -> List.of(Values.value(id)))
                    .toList()));
        }

        private static double[] unit(double[] vector) {
            double length = Math.sqrt(dot(vector, vector));
            return Arrays.stream(vector).map(element -> element / length).toArray();
        }

        private static double dot(double[] one, double[] other) {
            double sum = 0;
            for (int i = 0; i < one.length; i++) {
                sum += one[i] * other[i];
            }
            return sum;
        }
    }
}
