package org.ontograph.bench;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.neo4j.driver.Result;
import org.ontograph.bench.server.Answer;
import org.ontograph.bench.server.Side;

/** The reads of a graph of people. */
final class ReadRows {
    static final String LOOKUP = "MATCH (p:Person {id: $id}) RETURN p.name, p.age";
    static final String TWO_HOPS =
            """
            MATCH (:Person {id: $id})-[:KNOWS]->()-[:KNOWS]->(f:Person) WHERE f.age > 30
            RETURN DISTINCT f.id, f.age ORDER BY f.age DESC, f.id LIMIT 10""";

    private static final String SCHEMA =
            """
            CALL apoc.meta.schema() YIELD value
            RETURN value.Person.count, value.KNOWS.count, value.Person.properties.age.type""";

    private ReadRows() {}

    static Function<Random, Map<String, Object>> person(int people) {
        return random -> Map.of("id", random.nextInt(people));
    }

    static List<Workload> of(int people) {
        return Stream.of(local(people), scans(), unseen(people))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Workload> local(int people) {
        Function<Random, Map<String, Object>> one = person(people);
        return List.of(
                new Read("Point lookup", LOOKUP, one),
                new Read(
                        "1 hop, filter, top 10",
                        """
                        MATCH (:Person {id: $id})-[k:KNOWS]->(f) WHERE f.age > 30 AND k.since < 2020
                        RETURN f.id, f.name ORDER BY f.id LIMIT 10""",
                        one),
                new Read("2 hops, filter, top 10", TWO_HOPS, one),
                new Read(
                        "3 hops, filter, top 10",
                        """
                        MATCH (:Person {id: $id})-[:KNOWS]->()-[:KNOWS]->()-[:KNOWS]->(f) WHERE f.city = 'city7'
                        RETURN f.id, count(*) AS ways ORDER BY ways DESC, f.id LIMIT 10""",
                        one),
                new Read("Distinct within 3 hops", within(3), one),
                new Read("Distinct within 6 hops", within(6), one),
                new Read(
                        "Shortest path",
                        """
                        MATCH (a:Person {id: $id}), (b:Person {id: $other}), p = shortestPath((a)-[:KNOWS*..15]->(b))
                        RETURN length(p)""",
                        random -> Map.of(
                                "id", 2 * random.nextInt(people / 2), "other", 1 + 2 * random.nextInt(people / 2))),
                new Read(
                        "Recommendation",
                        """
                        MATCH (me:Person {id: $id})-[:KNOWS]->()-[:KNOWS]->(other)
                        WHERE other <> me AND NOT (me)-[:KNOWS]->(other)
                        RETURN other.id, count(*) AS shared ORDER BY shared DESC, other.id LIMIT 10""",
                        one),
                new Read(
                        "OPTIONAL MATCH with collect",
                        """
                        MATCH (:Person {id: $id})-[:KNOWS]->(f)
                        OPTIONAL MATCH (f)-[:KNOWS]->(g) WHERE g.city = f.city
                        WITH f, g ORDER BY g.id RETURN f.id, collect(g.name) ORDER BY f.id""",
                        one),
                new Read(
                        "Correlated subquery",
                        """
                        MATCH (:Person {id: $id})-[:KNOWS]->(f)
                        CALL (f) { MATCH (f)-[:KNOWS]->(g) RETURN g.id AS best ORDER BY g.score DESC LIMIT 3 }
                        RETURN f.id, best ORDER BY f.id, best""",
                        one),
                new Read(
                        "Indexed range",
                        """
                        MATCH (p:Person) WHERE p.score >= $low AND p.score < $high RETURN p.id ORDER BY p.id""",
                        random -> {
                            double low = random.nextDouble();
                            return Map.of("low", low, "high", low + 20.0 / people);
                        }),
                new Read(
                        "Top 10 of an indexed range",
                        "MATCH (p:Person) WHERE p.score < $high RETURN p.id, p.score ORDER BY p.score DESC LIMIT 10",
                        random -> Map.of("high", 0.5 + random.nextDouble() / 2)));
    }

    private static String within(int hops) {
        return "MATCH (:Person {id: $id})-[:KNOWS*1.." + hops + "]->(f) RETURN count(DISTINCT f)";
    }

    private static List<Workload> scans() {
        Function<Random, Map<String, Object>> none = random -> Map.of();
        return List.of(
                new Read("Count a label", "MATCH (p:Person) RETURN count(p)", none),
                new Read("Group by", "MATCH (p:Person) RETURN p.city, count(*), max(p.age) ORDER BY p.city", none),
                new Read(
                        "Top by degree",
                        """
                        MATCH (p:Person) RETURN p.id, COUNT { (p)<-[:KNOWS]-() } AS degree
                        ORDER BY degree DESC, p.id LIMIT 10""",
                        none),
                new Read(
                        "Filter all relationships",
                        "MATCH ()-[k:KNOWS]->() WHERE k.since > $year RETURN count(*)",
                        random -> Map.of("year", 2000 + random.nextInt(20))),
                new Read(
                        "CONTAINS",
                        "MATCH (p:Person) WHERE p.name CONTAINS $part RETURN p.id ORDER BY p.id LIMIT 10",
                        random -> Map.of("part", Documents.word(300 + random.nextInt(3000)))),
                new Read("Stream 1M rows", "MATCH (a)-[r]->(b) RETURN a.id, b.id LIMIT 1000000", none) {
                    @Override
                    public Answer run(Side side, int round) {
                        long rows = 0;
                        for (Result result = side.start(query(round), Map.of()); result.hasNext(); result.next()) {
                            rows++;
                        }
                        return Answer.of(rows);
                    }
                },
                new Read("apoc.meta.schema", SCHEMA, none),
                new Read("apoc.meta.schema after a write", SCHEMA, none) {
                    @Override
                    public void prepare(Side side, int round) {
                        side.run("MATCH (p:Person {id: 0}) SET p.age = p.age");
                    }
                });
    }

    /** What agents send: no parameters, and often a text that no server has seen in any form. */
    private static List<Workload> unseen(int people) {
        String template =
                """
                MATCH (%1$s:Person {id: %2$d})-[:KNOWS]->(f:Person) WHERE f.age >= %3$d
                RETURN f.id AS %1$s_friend, f.name AS name ORDER BY f.age DESC, f.id LIMIT 5""";
        return List.of(
                new Read(
                        "New literals",
                        round -> template.formatted("p", Read.random(round).nextInt(people), round % 40),
                        random -> Map.of()),
                new Read(
                        "New query",
                        round -> template.formatted(
                                "p" + round, Read.random(round).nextInt(people), round % 40),
                        random -> Map.of()));
    }
}
