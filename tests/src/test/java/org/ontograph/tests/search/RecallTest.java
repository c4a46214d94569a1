package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.search.Searches.numbers;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** Recall@10 against an exact scan, on vectors that lie in 100 Gaussian clusters as wide as they are far apart. */
@Tag("long")
class RecallTest {
    private static final int CLUSTERS = 100;
    private static final int QUERIES = 100;
    private static final int BATCH = 500;
    private static final int PARTS = 100;

    private final Random random = new Random(1);

    @OnBothHosts
    void findsTheNearestOf100000With384Dimensions(TestGraph graph) throws SQLException {
        measure(graph, 100_000, 384);
    }

    @OnBothHosts
    void findsTheNearestOf10000With3072Dimensions(TestGraph graph) throws SQLException {
        measure(graph, 10_000, 3072);
    }

    private void measure(TestGraph graph, int count, int width) throws SQLException {
        List<float[]> centres =
                Stream.generate(() -> near(new float[width])).limit(CLUSTERS).toList();
        Supplier<float[]> points = () -> near(centres.get(random.nextInt(CLUSTERS)));
        List<float[]> vectors = Stream.generate(points).limit(count).toList();
        for (int first = 0; first < count; first += BATCH) {
            graph.run(
                    """
                    UNWIND range(0, size($vectors) - 1) AS i
                    CREATE (:Doc {n: $first + i, part: ($first + i) % $parts, v: $vectors[i]})""",
                    Map.of("first", first, "parts", PARTS, "vectors", vectors.subList(first, first + BATCH)));
        }
        graph.run(
                "CREATE VECTOR INDEX docs FOR (d:Doc) ON d.v OPTIONS {indexConfig: {`vector.dimensions`: $width}}",
                Map.of("width", width));

        double[] lengths = vectors.stream()
                .mapToDouble(vector -> Math.sqrt(dot(vector, vector)))
                .toArray();
        long found = 0;
        long foundFiltered = 0;
        for (int part = 0; part < QUERIES; part++) {
            float[] query = points.get();
            double[] cosines = IntStream.range(0, count)
                    .mapToDouble(n -> dot(query, vectors.get(n)) / lengths[n])
                    .toArray();
            Map<String, Object> parameters = Map.of("query", query, "part", part);
            found += shared(
                    IntStream.range(0, count),
                    cosines,
                    numbers(graph.run(
                            "CALL db.index.vector.queryNodes('docs', 10, $query) YIELD node RETURN node.n",
                            parameters)));
            foundFiltered += shared(
                    IntStream.iterate(part, n -> n < count, n -> n + PARTS),
                    cosines,
                    numbers(graph.run(
                            "CALL ontograph.vector.queryNodes('docs', 10, $query, {part: $part}) YIELD node RETURN node.n",
                            parameters)));
        }
        double recall = found / (10.0 * QUERIES);
        double filteredRecall = foundFiltered / (10.0 * QUERIES);
        System.out.printf(
                "%s, %d x %d: recall %.3f, with a 1%% filter %.3f%n",
                graph.server().host(), count, width, recall, filteredRecall);
        assertThat(recall).isGreaterThanOrEqualTo(0.95);
        assertThat(filteredRecall).isGreaterThanOrEqualTo(0.95);
        assertThat(HnswUse.scansDuringSearch(graph, "docs", width, Arrays.toString(points.get())))
                .isEqualTo(1);
    }

    private static long shared(IntStream candidates, double[] cosines, List<Integer> found) {
        return candidates
                .boxed()
                .sorted(Comparator.comparingDouble(n -> -cosines[n]))
                .limit(10)
                .filter(found::contains)
                .count();
    }

    private float[] near(float[] centre) {
        float[] point = centre.clone();
        for (int i = 0; i < point.length; i++) {
            point[i] += (float) random.nextGaussian();
        }
        return point;
    }

    private static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
