package org.ontograph.cypher.semantic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.ontograph.cypher.error.CypherException;

/** Whatever the text, the parser and the checker either accept it or fail with a status. */
class FrontEndFuzzTest {
    private static final List<String> SEEDS = List.of(
            "MATCH p = (a:A&!B {k: $k})-[r:R|S*1..3]->(b WHERE b.x > 1) WHERE (a)--() RETURN DISTINCT a.x AS x, count(*) ORDER BY x DESC SKIP 1 LIMIT 2",
            "MATCH SHORTEST 2 GROUPS (a) ((x)-[r]->(y) WHERE x.k < y.k){1,3} (b) RETURN [n IN x WHERE n:A | n {.k, .*}]",
            "MATCH (a), (b) RETURN shortestPath((a)-[*]-(b)), [(a)-->(c) WHERE c.k =~ 'x\\\\.\\u0041' | c.k][0..2]",
            "UNWIND [1, -2.5e3, 0x1F, 0o7, null] AS `a b` WITH * WHERE `a b` IS :: INTEGER | LIST<FLOAT!> RETURN *",
            "RETURN CASE 1 WHEN > 0, 2 THEN 'a' ELSE trim(BOTH 'x' FROM 'y') END, reduce(s = 0, x IN [1] | s + x ^ 2)",
            "MERGE (a:A {k: 1}) ON CREATE SET a.x = 1, a += {y: 2}, a:$('L') FOREACH (i IN [1] | CREATE (a)-[:R]->()) REMOVE a['x'] DETACH DELETE a",
            "MATCH (a) OPTIONAL CALL (a) { MATCH (a)--(b) RETURN b UNION RETURN 1 AS b } IN TRANSACTIONS OF 2 ROWS ON ERROR BREAK REPORT STATUS AS s FINISH",
            "EXPLAIN CYPHER 5 runtime = slotted CALL test.read('a') YIELD value AS v WHERE all(x IN COLLECT { RETURN v } WHERE EXISTS { () }) RETURN v",
            "LOAD CSV WITH HEADERS FROM 'a' AS row FIELDTERMINATOR ';' INSERT (:A {k: row.k})-[:R]->()",
            "CREATE CONSTRAINT c IF NOT EXISTS FOR ()-[r:R]-() REQUIRE (r.a, r.b) IS RELATIONSHIP KEY OPTIONS {}",
            "CREATE FULLTEXT INDEX $name FOR (n:A|B) ON EACH [n.a, n.b]",
            "SHOW NODE UNIQUENESS CONSTRAINTS YIELD name AS n ORDER BY n LIMIT 1 WHERE n <> 'a' RETURN n",
            "TERMINATE TRANSACTIONS 'a', 'b'",
            "DROP DATABASE a.b IF EXISTS");
    private static final Pattern WORD = Pattern.compile("\\w+|\\S");

    @Test
    void acceptsTheSeeds() {
        SEEDS.forEach(
                seed -> assertThatCode(() -> TestLibrary.check(seed)).as(seed).doesNotThrowAnyException());
    }

    @Test
    void neverCrashes() {
        Random random = new Random(Long.getLong("ontograph.seed", 1));
        int accepted = 0;
        for (int i = 0; i < Integer.getInteger("ontograph.rounds", 600); i++) {
            String text = mutated(random);
            Throwable failure = catchThrowable(() -> TestLibrary.check(text));
            if (failure == null) {
                accepted++;
            } else {
                assertThat(failure).as(text).isInstanceOf(CypherException.class);
            }
        }
        assertThat(accepted).isGreaterThan(20);
    }

    /** Replaces a few words of one seed by a few of another. */
    private static String mutated(Random random) {
        String text = SEEDS.get(random.nextInt(SEEDS.size()));
        String donor = SEEDS.get(random.nextInt(SEEDS.size()));
        int[] gap = span(text, random);
        int[] filling = span(donor, random);
        return text.substring(0, gap[0]) + donor.substring(filling[0], filling[1]) + text.substring(gap[1]);
    }

    private static int[] span(String text, Random random) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        int first = random.nextInt(words.size());
        int last = Math.min(words.size() - 1, first + (random.nextBoolean() ? 0 : random.nextInt(6)));
        int start = words.get(first).start();
        return new int[] {
            start, random.nextInt(4) == 0 ? start : words.get(last).end()
        };
    }
}
