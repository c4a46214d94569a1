package org.ontograph.tests.generated;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.driver.Session;
import org.ontograph.cypher.ast.CypherVersion;

/**
 * A graph with twice as many relationships as nodes, self-loops and parallel ones among them.
 *
 * @param avoided texts that no value in it, or in its queries, may contain
 */
record RandomGraph(long seed, int size, List<String> avoided) {
    static final int SMALL = 30;
    /** More than one batch of rows, from a scan alone. */
    static final int LARGE = 1100;

    static final List<String> LABELS = List.of("A", "A", "A", "B", "B", "C");
    static final List<String> TYPES = List.of("R", "R", "R", "S", "S", "T");

    private static final List<String> INDEXES = List.of(
            "INDEX FOR (e:A) ON (e.id)",
            "INDEX FOR (e:A) ON (e.i)",
            "INDEX FOR (e:A) ON (e.f)",
            "INDEX FOR (e:A) ON (e.s)",
            "INDEX FOR (e:A) ON (e.m)",
            "INDEX FOR (e:A) ON (e.t)",
            "INDEX FOR (e:A) ON (e.l)",
            "INDEX FOR (e:A) ON (e.b)",
            "INDEX FOR (e:A) ON (e.vec)",
            "INDEX FOR (e:B) ON (e.i, e.s)",
            "INDEX FOR (e:B) ON (e.m, e.f)",
            "TEXT INDEX FOR (e:B) ON (e.s)",
            "INDEX FOR ()-[e:R]-() ON (e.i)",
            "INDEX FOR ()-[e:R]-() ON (e.m)",
            "INDEX FOR ()-[e:S]-() ON (e.s)");

    static void createIndexes(Session session) {
        INDEXES.forEach(index -> session.run("CREATE " + index).consume());
    }

    void create(Session session, CypherVersion version) {
        Dice dice = new Dice(seed);
        session.run(
                        """
                        UNWIND $nodes AS node CREATE (n:$(node.labels)) SET n = node.properties
                        WITH n ORDER BY n.id WITH collect(n) AS nodes
                        UNWIND $relationships AS link WITH link, nodes[link.from] AS a, nodes[link.to] AS b
                        CREATE (a)-[r:$(link.type)]->(b) SET r = link.properties""",
                        Map.of("nodes", nodes(dice), "relationships", relationships(dice)))
                .consume();
        if (version == CypherVersion.CYPHER_25) {
            addVectors(session);
        }
    }

    /** The driver cannot send them as parameters. */
    private static void addVectors(Session session) {
        for (String pattern : List.of("(e)", "()-[e]->()")) {
            session.run(
                            "CYPHER 25 MATCH " + pattern + " WHERE e.id % 4 > 0 SET e." + RandomVectors.KEY
                                    + " = CASE e.id % 4 WHEN 1 THEN vector([e.id % 3, 1], 2, INTEGER8)"
                                    + " WHEN 2 THEN vector([e.id % 3, 1], 2, FLOAT32) ELSE vector([e.id % 2, -1.5, 0], 3, FLOAT64) END")
                    .consume();
        }
    }

    Stream<Query> queries() {
        return queries(CypherVersion.CYPHER_5);
    }

    /** An endless stream. */
    Stream<Query> queries(CypherVersion version) {
        Dice dice = new Dice(~seed);
        return Stream.generate(() -> new Draft(new Dice(dice.seed()), this, version))
                .map(Queries::write);
    }

    private List<Map<String, Object>> nodes(Dice dice) {
        return IntStream.range(0, size)
                .mapToObj(id -> Map.<String, Object>of(
                        "labels",
                                LABELS.stream()
                                        .filter(label -> dice.percent(35))
                                        .distinct()
                                        .toList(),
                        "properties", properties(id, dice)))
                .toList();
    }

    private List<Map<String, Object>> relationships(Dice dice) {
        List<Map<String, Object>> relationships = new ArrayList<>();
        int from = 0;
        int to = 0;
        for (int id = 0; id < 2 * size; id++) {
            if (dice.percent(90)) {
                from = dice.between(0, size - 1);
                // Near neighbours, so that a large graph has short cycles too.
                to = dice.percent(6) ? from : Math.floorMod(from + dice.between(-10, 10), size);
            }
            relationships.add(
                    Map.of("from", from, "to", to, "type", dice.pick(TYPES), "properties", properties(id, dice)));
        }
        return relationships;
    }

    private Map<String, Object> properties(int id, Dice dice) {
        Map<String, Object> properties = new HashMap<>(Map.of("id", id));
        Key.ALL.stream()
                .filter(key -> dice.percent(85))
                .forEach(key -> properties.put(key.property(), key.sample(dice, avoided)));
        return properties;
    }
}
