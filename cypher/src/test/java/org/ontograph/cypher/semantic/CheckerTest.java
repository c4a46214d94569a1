package org.ontograph.cypher.semantic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.cypher.semantic.TestLibrary.check;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Position;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;

class CheckerTest {
    /** A caret marks where the error should point. */
    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '"',
            textBlock =
                    """
            MATCH (n) RETURN ^m => Variable `m` not defined
            RETURN ^toUper('a') => Did you mean `toUpper`
            MATCH (n) WHERE ^exists(n.born) RETURN n => `n.born IS NOT NULL`
            RETURN 'a' + ^true => Type mismatch
            RETURN toUpper(^1) => expected String but was Integer
            MATCH (n) RETURN labels(^n.name) => expected Node
            MATCH (n) RETURN n.tags[^'a'] => list index must be given as Integer
            WITH [1] AS l WHERE ^l RETURN l => Coercion of list to boolean
            RETURN ^size() => Insufficient parameters
            MATCH (n) RETURN size(^(n)--()) => COUNT {}
            MATCH (n) WHERE ^(n)--(m) RETURN n => not allowed to introduce new variables
            MATCH (n) WHERE ^count(*) > 1 RETURN n => Invalid use of aggregating function
            MATCH (n) RETURN sum(^count(n)) => inside of aggregate functions
            MATCH (n) RETURN ^n.a + count(*) => implicit grouping
            MATCH (n) RETURN DISTINCT n.a ORDER BY ^n.b => declared before the WITH/RETURN
            MATCH (n) WITH ^n.a RETURN 1 => must be aliased
            ^MATCH (n) => Query cannot conclude with MATCH
            UNWIND [1] AS x RETURN count(*) ^GROUP BY x => Begin the statement with CYPHER 25
            MATCH (n) CREATE (^n) => already declared
            WITH 1 AS a UNWIND [1] AS ^a RETURN a => already declared
            MATCH ()-[r]->(^r) RETURN r => conflicting type Relationship
            CREATE ()^-[:A]-() => Only directed relationships
            CREATE (:A^|B) => Label expressions in patterns are not allowed
            MERGE (n ^$properties) => Parameter maps
            MERGE (n) ON CREATE SET n.a = ^COUNT { () } => not allowed in a MERGE
            MATCH ^((a)--(b))* RETURN a => at least one node pattern
            MATCH ((a)--(b))+ RETURN ^a.name => but was List<Node>
            MATCH ^(a)-[*]-(b)--+(c) RETURN a => Mixing variable-length
            MATCH p = shortestPath((a)-[^*2..]-(b)) RETURN p => minimal length
            RETURN 1 AS a ^UNION RETURN 2 AS b => same return column names
            RETURN 1 LIMIT ^-1 => non-negative integer
            WITH 1 AS a CALL () { RETURN ^a AS b } RETURN b => not defined
            WITH 1 AS a CALL (a) { WITH 2 AS ^a RETURN 1 AS b } RETURN b => shadowing
            WITH 1 AS a CALL { ^WITH a WHERE a > 1 RETURN 1 AS b } RETURN b => WHERE is not allowed
            RETURN ^EXISTS { CREATE () } => cannot contain any updates
            CREATE () WITH 1 AS a ^CALL () { CREATE () } IN TRANSACTIONS => after a write clause
            ^CALL test.read() => required number of arguments
            CALL test.read('a') YIELD ^vale => The columns are value, key
            CALL apoc.meta.schema({other: ^None}) => not defined
            """)
    void refuses(String marked, String message) {
        assertThatThrownBy(() -> check(marked.replace("^", "")))
                .isInstanceOfSatisfying(CypherException.class, error -> assertThat(error.status())
                        .isEqualTo(Status.SYNTAX_ERROR))
                .hasMessageContaining(message)
                .hasMessageContaining("(offset: " + marked.indexOf('^') + ")");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '"',
            textBlock =
                    """
            WITH 1 AS b, 2 AS a RETURN *, 3 AS c => WITH 1 AS b, 2 AS a RETURN a, b, 3 AS c
            RETURN TOUPPER('a') AS a => RETURN toUpper('a') AS a
            MATCH (n) WHERE exists((n)-->()) RETURN n => MATCH (n) WHERE EXISTS { (n)-->() } RETURN n
            MATCH (n) RETURN n.a AS a, SUM(n.b) AS s ORDER BY sum(n.b) + n.a => MATCH (n) RETURN n.a AS a, sum(n.b) AS s ORDER BY s + a
            MERGE (a {x: 1})-[:R]->({y: [a IN [{x: a.x + 1}] | a.x]}) => MERGE (a {x: 1})-[:R]->({y: [a IN [{x: 1 + 1}] | a.x]})
            CALL test.read => CALL test.read($name, 10) YIELD value, key RETURN value, key
            CALL apoc.meta.schema({sample: None}) => CALL apoc.meta.schema({}) YIELD value RETURN value
            WITH 1 AS a CALL (*) { RETURN a AS b } RETURN b => WITH 1 AS a CALL (a) { RETURN a AS b } RETURN b
            """)
    void spellsOut(String shorthand, String spelledOut) {
        assertThat(check(shorthand).statement())
                .isEqualTo(CypherParser.parse(spelledOut).statement());
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            textBlock =
                    """
            MATCH (n) RETURN n.a  +  1, (n) => READ => [n.a  +  1, n]
            MATCH (n) RETURN n {.a} => READ => [n]
            RETURN 1 AS a, 2 AS b UNION RETURN 3 AS b, 4 AS a => READ => [a, b]
            SHOW FUNCTIONS YIELD name AS n, category ORDER BY name RETURN * => READ => [n, category]
            CYPHER 25 UNWIND [{l: [1]}] AS n RETURN [n IN n.l | n + 1] AS a, count(*) AS c GROUP BY n.l => READ => [a, c]
            CYPHER 25 WITH 1 AS k SHOW FUNCTIONS YIELD name AS n WHERE any(name IN [true] WHERE name) RETURN n => READ => [n]
            CREATE (n) => WRITE => []
            CALL test.write() => WRITE => []
            CREATE INDEX FOR (n:A) ON (n.a) => WRITE => []
            CALL () { MERGE (n) RETURN n } RETURN n => READ_WRITE => [n]
            """)
    void findsTypeAndColumns(String text, QueryType type, String columns) {
        assertThat(check(text).type()).isEqualTo(type);
        assertThat(check(text).columns()).hasToString(columns);
    }

    @Test
    void tellsTheLineAndColumnOfEachName() {
        assertThat(check("MATCH (n:A)\n\nMATCH (:\nB), (:C) RETURN n").namesRead())
                .extracting(GraphName::position)
                .containsExactly(new Position(9, 1, 10), new Position(22, 4, 1), new Position(28, 4, 7));
    }

    @Test
    void listsTheParametersOfSubqueriesAndCommands() {
        assertThat(check("MATCH (n {a: $a}) RETURN COUNT { (n)--({b: $0}) } LIMIT $`c d`")
                        .parameters())
                .containsExactly("a", "0", "c d");
        assertThat(check("DROP INDEX $name").parameters()).containsExactly("name");
    }

    @Test
    void checksParametersByTheirTypes() {
        String text = "MATCH (n) WHERE n.id IN $ids RETURN n LIMIT $most";
        ParameterCheck parameters =
                new ParameterCheck(text, CypherParser.parse(text), check(text), TestLibrary.LIBRARY);
        IntegerValue one = new IntegerValue(1);

        parameters.require(Map.of("ids", ListValue.of(one), "most", one));
        assertThatThrownBy(() -> parameters.require(Map.of("ids", one, "most", one)))
                .hasMessageStartingWith("Type mismatch for parameter 'ids': expected List<T> but was Integer");
        assertThatThrownBy(() -> parameters.require(Map.of())).hasMessage("Expected parameter(s): ids, most");
    }

    @Test
    void listsTheNamesThatItReadsAndDoesNotWrite() {
        assertThat(check("MATCH (n:A {k: 1})-[:R]->(m:B) SET m:B, n.w = n.w + m.r RETURN {x: 1}.x, n['s']")
                        .namesRead())
                .extracting(GraphName::name)
                .containsExactly("A", "k", "R", "r", "s");
    }

    @Test
    void notifiesOfCartesianProductsAndDeprecations() {
        assertThat(check("MATCH (a), (b) RETURN id(a), id(b)").notifications())
                .extracting(Notification::category)
                .containsExactly("PERFORMANCE", "DEPRECATION");
        assertThat(check("MATCH (a), (b), (a)--(b) RETURN a").notifications()).isEmpty();
        assertThat(check("MATCH ()-[r]->()-[r]->() RETURN r").notifications())
                .extracting(Notification::gqlStatus)
                .containsExactly("01N63");
        assertThat(check("CREATE (a), (b {k: a.k}) SET a = b").notifications())
                .extracting(Notification::category)
                .containsExactly("DEPRECATION", "DEPRECATION");
    }

    @Test
    void notifiesOfTypesThatNoRelationshipCanHave() {
        for (String types : List.of("R&S", "R&!R", "!%")) {
            assertThat(statuses("MATCH ()-[r:" + types + "]->() RETURN r")).containsExactly("01N61");
        }
        for (String types : List.of("R|S", "R&!S", "!R", "$('R')&S")) {
            assertThat(statuses("MATCH ()-[r:" + types + "]->() RETURN r")).isEmpty();
        }
    }

    @Test
    void notifiesOfAnOuterNameThatASubqueryDoesNotImport() {
        String rest = " MATCH (a) RETURN 1 AS x } RETURN x";
        for (String start : List.of("CALL {", "CALL () {", "CALL { WITH 1 AS b")) {
            assertThat(statuses("MATCH (a) " + start + rest)).contains("03N60");
        }
        for (String start : List.of("CALL (a) {", "CALL (*) {", "CALL { WITH a", "CALL { WITH *")) {
            assertThat(statuses("MATCH (a) " + start + rest)).doesNotContain("03N60");
        }
    }

    private static List<String> statuses(String statement) {
        return check(statement).notifications().stream()
                .map(Notification::gqlStatus)
                .toList();
    }

    @Test
    void suggestsTheNearestProcedure() {
        assertThatThrownBy(() -> check("CALL test.raed('a')"))
                .isInstanceOfSatisfying(CypherException.class, error -> assertThat(error.status())
                        .isEqualTo(Status.PROCEDURE_NOT_FOUND))
                .hasMessageContaining("Did you mean `test.read`");
    }
}
