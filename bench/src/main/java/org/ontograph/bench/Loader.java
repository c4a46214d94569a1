package org.ontograph.bench;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.ontograph.bench.server.Side;

/** Makes a graph through batched Cypher, the same on every side. */
final class Loader {
    static final int CITIES = 50;

    private static final int BATCH = 10_000;
    private static final int PRODUCTS = 9_000;
    private static final int COMPANIES = 1_000;

    private final Side side;
    private final Random random = new Random(1);

    private Loader(Side side) {
        this.side = side;
    }

    /** Whether it had to. An index that is made last tells that a graph is whole. */
    static boolean loadUnlessThere(Dataset dataset, Side side) {
        if (!side.run("SHOW INDEXES WHERE name = 'loaded'").rows().isEmpty()) {
            return false;
        }
        side.run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS");
        long started = System.nanoTime();
        new Loader(side).load(dataset);
        side.run("CALL db.awaitIndexes(3600)");
        System.out.printf(
                "Loaded %s into %s in %.1f s%n", dataset.graph(), side.name(), (System.nanoTime() - started) / 1e9);
        side.run("CREATE INDEX loaded FOR (n:Loaded) ON (n.loaded)");
        return true;
    }

    private void load(Dataset dataset) {
        if (dataset == Dataset.SEARCH) {
            batches(Documents.COUNT, 1000, Documents::document, "CREATE (d:Doc) SET d = row");
            SearchRows.INDEXES.forEach(side::run);
            return;
        }
        int people = dataset.people();
        nodes("Person", people, this::person);
        side.run("CREATE INDEX person_score IF NOT EXISTS FOR (p:Person) ON (p.score)");
        nodes("Scratch", 0, id -> Map.of());
        if (dataset != Dataset.SKEWED) {
            relationships("KNOWS", "Person", 20 * people, () -> random.nextInt(people), () -> random.nextInt(people));
            return;
        }
        nodes("Product", PRODUCTS, id -> Map.of("id", id, "name", Documents.word(id), "price", id % 500));
        nodes("Company", COMPANIES, id -> Map.of("id", id, "name", Documents.word(id)));
        relationships("KNOWS", "Person", 700_000, () -> skewed(people, 1.5), () -> skewed(people, 2.5));
        relationships("LIKES", "Product", 260_000, () -> random.nextInt(people), () -> skewed(PRODUCTS, 3));
        relationships("WORKS_AT", "Company", 40_000, () -> random.nextInt(people), () -> skewed(COMPANIES, 3));
    }

    private Map<String, Object> person(int id) {
        return Map.of(
                "id", id,
                "name", Documents.word(random.nextInt(5000)) + " " + Documents.word(random.nextInt(50_000)),
                "age", 18 + random.nextInt(60),
                "city", "city" + random.nextInt(CITIES),
                "score", random.nextDouble());
    }

    /** A power law: the lowest ids are hubs. */
    private int skewed(int count, double exponent) {
        return (int) (count * Math.pow(random.nextDouble(), exponent));
    }

    private void nodes(String label, int count, IntFunction<Map<String, Object>> node) {
        side.run("CREATE CONSTRAINT IF NOT EXISTS FOR (n:" + label + ") REQUIRE n.id IS UNIQUE");
        batches(count, BATCH, node, "CREATE (n:" + label + ") SET n = row");
    }

    private void relationships(String type, String target, int count, IntSupplier from, IntSupplier to) {
        batches(
                count,
                BATCH,
                index -> Map.of("from", from.getAsInt(), "to", to.getAsInt(), "since", 1990 + random.nextInt(35)),
                "MATCH (a:Person {id: row.from}), (b:" + target + " {id: row.to}) CREATE (a)-[:" + type
                        + " {since: row.since}]->(b)");
    }

    private void batches(int count, int size, IntFunction<Map<String, Object>> row, String perRow) {
        for (int first = 0; first < count; first += size) {
            List<Map<String, Object>> rows = IntStream.range(first, Math.min(count, first + size))
                    .mapToObj(row)
                    .toList();
            side.run("UNWIND $rows AS row " + perRow, Map.of("rows", rows));
        }
    }
}
