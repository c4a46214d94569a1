package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

class OntologyTest {
    @OnBothHosts
    void aSubtypeMatchesItsAncestorsAndMeetsTheirRules(TestGraph graph) {
        declare(graph, "og_create_type(?, 'Animal', 'entity', is_abstract => true)");
        declare(graph, "og_create_type(?, 'Pet', 'node', '{Animal}')");
        declare(graph, "og_create_type(?, 'Dog', 'E', '{Pet}')");
        declare(graph, "og_create_type(?, 'Wolf', 'entity', '{Animal}')");
        declare(graph, "og_add_property(?, 'Animal', 'chip', 'int', true, true)");

        graph.run("CREATE (d:Dog) WITH d MATCH (a:Animal) SET a.chip = 1");
        graph.run("CREATE (n {chip: 2}) WITH n MATCH (m {chip: 2}) SET m:Wolf");
        graph.sql("INSERT INTO " + graph.schema() + ".node (labels, properties) VALUES ('{Dog}', '{\"chip\": 3}')");
        assertThat(graph.run("MATCH (a:Animal) RETURN a")).hasSize(3);

        assertRefused(graph, "CREATE (:Dog)", "required property Animal.chip");
        assertRefused(graph, "MATCH (d:Dog) REMOVE d.chip", "required property Animal.chip");
        assertRefused(graph, "MATCH (w:Wolf) SET w = {}", "required property Animal.chip");
        assertRefused(graph, "MERGE (:Wolf {chip: 'x'})", "declared property Animal.chip");
        assertRefused(graph, "CREATE (:Wolf {chip: 2147483648})", "declared property Animal.chip");
        assertRefused(graph, "CREATE (:Wolf {chip: 1})", "already exists with label `Animal` and property `chip` = 1");
        assertRefused(graph, "CREATE (:Animal {chip: 9})", "abstract type Animal");
        assertRefused(graph, "MATCH (d:Dog) REMOVE d:Pet", "type Dog");
        assertThatThrownBy(() -> graph.sql("UPDATE " + graph.schema() + ".node SET properties = '{}'"))
                .hasMessageContaining("required property Animal.chip");
        assertThatThrownBy(() -> graph.run("DROP CONSTRAINT `Animal.chip`")).hasMessageContaining("declared key");
    }

    @OnBothHosts
    void aLaterClauseSeesAllInheritedLabels(TestGraph graph) {
        declare(graph, "og_create_type(?, 'Animal', 'entity')");
        declare(graph, "og_create_type(?, 'Dog', 'entity', '{Animal}')");
        graph.run("UNWIND range(1, 2000) AS i CREATE (:Stray {chip: i})");
        for (String statement : List.of(
                "UNWIND range(1, 2000) AS i CREATE (:Dog {id: i}) WITH i MATCH (:Animal {id: 2001 - i}) RETURN count(*)",
                "MATCH (s:Stray) SET s:Dog WITH s MATCH (:Animal {chip: 2001 - s.chip}) RETURN count(*)")) {
            assertThat(graph.run(statement).get(0).get(0).asInt()).as(statement).isEqualTo(2000);
        }
    }

    @OnBothHosts
    void isoStringsConvertAlikeInOldDataInCypherAndInPlainSql(TestGraph graph) {
        List<String> moments = List.of(
                "2024-03-01",
                "2024-03-01T08:00",
                "2024-03-01T08:00:00+09:00",
                "2024-03-01T00:00:10.5Z",
                "2024-12-31T23:59:00.000001-03:30",
                "2024-03-01T10:00:00.123456789+00:00");
        String create = "UNWIND $moments AS at CREATE (e:Event {text: at, at: at, day: '2024-02-29', size: 2})"
                + " RETURN valueType(e.at)";
        graph.run(create, Map.of("moments", moments));
        declare(graph, "og_create_type(?, 'Event', 'entity')");
        declare(graph, "og_add_property(?, 'Event', 'at', 'timestamptz')");
        declare(graph, "og_add_property(?, 'Event', 'day', 'date')");
        declare(graph, "og_add_property(?, 'Event', 'size', 'double')");
        assertThat(graph.run(create, Map.of("moments", moments)))
                .allMatch(row -> row.get(0).asString().equals("ZONED DATETIME NOT NULL"));
        graph.sql("INSERT INTO " + graph.schema() + ".node (labels, properties) SELECT DISTINCT labels, properties"
                + " || jsonb_build_object('at', properties -> 'text', 'size', 2) FROM " + graph.schema() + ".node");

        assertThat(graph.sql("SELECT count(*) FROM " + graph.schema() + ".node GROUP BY properties::text"))
                .isEqualTo(Collections.nCopies(moments.size(), List.of("3")));
        assertThat(graph.run("MATCH (e:Event {day: date('2024-02-29')}) WHERE e.at = datetime(e.text) RETURN e"))
                .hasSize(3 * moments.size());
        assertRefused(graph, "CREATE (:Event {day: '2023-02-29'})", "declared property Event.day");
    }

    @OnBothHosts
    void mergeFindsWhatAnIsoStringWasStoredAs(TestGraph graph) {
        declare(graph, "og_create_type(?, 'Day', 'entity')");
        declare(graph, "og_add_property(?, 'Day', 'on', 'date')");
        graph.run("UNWIND ['2020-01-01', date('2020-01-01')] AS day MERGE (:Day {on: day})");
        graph.run("MERGE (:Day {on: '2020-01-01'})");
        assertThat(graph.run("MATCH (d:Day) RETURN d")).hasSize(1);
    }

    @OnBothHosts
    void rolesLimitTheEndsOfARelationAndItsSubtypes(TestGraph graph) {
        declare(graph, "og_create_type(?, 'Keeper', 'entity')");
        declare(graph, "og_create_type(?, 'KEEPS', 'relation')");
        declare(graph, "og_create_type(?, 'FOSTERS', 'relation', '{KEEPS}')");
        declare(graph, "og_add_role(?, 'KEEPS', 'keeper', 'Keeper', 0)");
        declare(graph, "og_add_role(?, 'KEEPS', 'pet', NULL, 1, 0, 1)");
        declare(graph, "og_add_property(?, 'KEEPS', 'licence', 'string', is_key => true)");
        graph.run("CREATE (:Keeper)-[:KEEPS {licence: 'a'}]->(:Pet)");

        assertRefused(graph, "CREATE ()-[:FOSTERS]->()", "role KEEPS.keeper");
        assertRefused(graph, "MATCH (k:Keeper) REMOVE k:Keeper", "role KEEPS.keeper");
        assertRefused(graph, "MATCH (p:Pet) CREATE (:Keeper)-[:FOSTERS]->(p)", "role KEEPS.pet");
        assertRefused(graph, "CREATE (:Keeper)-[:FOSTERS {licence: 'a'}]->()", "keeps_licence");
        graph.run("MATCH (p:Pet)<-[old]-() CREATE (:Keeper)-[:FOSTERS]->(p) DELETE old");
        assertThat(graph.run("MATCH ()-[r:FOSTERS]->(:Pet) RETURN r")).hasSize(1);
    }

    @OnBothHosts
    void aDeclarationThatTheDataBreaksChangesNothing(TestGraph graph) {
        graph.run("CREATE (:Room {floor: 'top', code: 1})-[:NEXT]->(:Room {code: 1})");
        declare(graph, "og_create_type(?, 'Room', 'entity')");
        declare(graph, "og_create_type(?, 'NEXT', 'relation')");
        Map.of(
                        "og_add_property(?, 'Room', 'floor', 'int')", "but was of type `STRING`",
                        "og_add_property(?, 'Room', 'floor', 'string', true)", "must have the property `floor`",
                        "og_add_property(?, 'Room', 'code', 'int', false, true)", "Both Node(",
                        "og_add_role(?, 'NEXT', 'room', 'Room', 0, 0, 0)", "maximum cardinality of 0",
                        "og_add_property(?, 'Room', 'x', 'blob')", "Unknown data type 'blob'",
                        "og_add_property(?, 'Hall', 'x', 'int')", "'Hall' is not declared",
                        "og_add_role(?, 'Room', 'x', NULL, 0)", "not a relation",
                        "og_create_type(?, 'Suite', 'entity', '{NEXT}')", "cannot be a parent",
                        "og_create_type(?, 'Room', 'entity')", "already exists")
                .forEach((call, message) ->
                        assertThatThrownBy(() -> declare(graph, call)).hasMessageContaining(message));
        assertThat(graph.run("CREATE (r:Room {floor: true, code: 1})-[:NEXT]->() RETURN r"))
                .hasSize(1);
    }

    @OnBothHosts
    void existenceKeyAndTypeConstraintsHoldUntilDropped(TestGraph graph) {
        graph.run("CREATE CONSTRAINT named FOR (n:A) REQUIRE n.name IS NOT NULL");
        graph.run("CREATE CONSTRAINT keyed FOR (n:B) REQUIRE (n.x, n.y) IS NODE KEY");
        graph.run("CREATE CONSTRAINT typed FOR ()-[r:R]-() REQUIRE r.v IS :: INTEGER | LIST<DATE NOT NULL>");
        graph.run("UNWIND [1, [], [date()], null] AS v CREATE (:A {name: 1})-[:R {v: v}]->()");
        graph.run("MERGE (b:B {x: 1}) ON CREATE SET b.y = 2");

        assertRefused(graph, "CREATE (:A)", "with label `A` must have the property `name`");
        assertRefused(graph, "CREATE (:B {x: 2})", "must have the properties (`x`, `y`)");
        assertRefused(graph, "CREATE (:B {x: 1.0, y: 2})", "and properties `x` = 1.0, `y` = 2");
        assertRefused(graph, "MATCH ()-[r:R]->() SET r.v = 1.0", "but was of type `FLOAT`");
        assertThatThrownBy(() -> graph.run("CREATE CONSTRAINT FOR (n:A) REQUIRE n.age IS NOT NULL"))
                .extracting(failure -> ((Neo4jException) failure).code())
                .isEqualTo("Neo.DatabaseError.Schema.ConstraintCreationFailed");
        graph.run("DROP CONSTRAINT named");
        assertThat(graph.run("CREATE (a:A) RETURN a")).hasSize(1);
    }

    @OnBothHosts
    void integrityFindsWhatWasWrittenPastTheTriggers(TestGraph graph) {
        graph.run("CREATE CONSTRAINT FOR (n:A) REQUIRE n.v IS NOT NULL");
        graph.run("CREATE INDEX broken FOR (n:A) ON (n.v)");
        graph.run("CREATE (:A {v: [i IN range(1, 99) | i / 7.0]})-[:R]->(:Target)");
        String check = "SELECT DISTINCT problem FROM og_check_integrity(?)";
        assertThat(graph.sql(check, graph.name())).isEmpty();

        graph.sql(
                """
                ALTER TABLE @.node DISABLE TRIGGER USER;
                DELETE FROM @.node WHERE labels = '{Target}';
                DELETE FROM @.float_list;
                INSERT INTO @.node VALUES (1000, '{A,A}', '{"map": {}}');
                DROP INDEX @.index_4_broken"""
                        .replace("@", graph.schema()));
        assertThat(graph.sql(check, graph.name()))
                .flatMap(row -> row)
                .containsExactlyInAnyOrder(
                        "dangling relationship",
                        "float list",
                        "unreserved id",
                        "malformed labels",
                        "malformed properties",
                        "missing token",
                        "broken rule",
                        "missing index",
                        "disabled trigger");
    }

    @OnBothHosts
    void rulesHoldForProceduresInnerTransactionsAndCopy(TestGraph graph) throws SQLException {
        declare(graph, "og_create_type(?, 'Dog', 'entity')");
        declare(graph, "og_add_property(?, 'Dog', 'chip', 'int', true)");
        String rule = "required property Dog.chip";
        for (String write : List.of(
                "CALL apoc.create.node(['Dog'], {})",
                "CALL apoc.merge.node(['Dog'], {name: 'Rex'})",
                "CREATE (n) WITH n CALL apoc.create.addLabels(n, ['Dog']) YIELD node RETURN node",
                "CALL apoc.cypher.doIt('CREATE (:Dog)', {})",
                "CALL { CREATE (:Dog) } IN TRANSACTIONS")) {
            assertThatThrownBy(() -> graph.run(write), write).hasMessageContaining(rule);
        }
        try (Connection connection = graph.connect()) {
            CopyManager copy = connection.unwrap(PGConnection.class).getCopyAPI();
            assertThatThrownBy(() -> copy.copyIn(
                            "COPY " + graph.schema() + ".node (labels) FROM STDIN", new StringReader("{Dog}\n")))
                    .hasMessageContaining(rule);
        }
        assertThat(graph.run("MATCH (n) RETURN n")).isEmpty();
    }

    private static void declare(TestGraph graph, String call) {
        graph.sql("SELECT " + call, graph.name());
    }

    private static void assertRefused(TestGraph graph, String cypher, String message) {
        assertThatThrownBy(() -> graph.run(cypher))
                .hasMessageContaining(message)
                .extracting(failure -> ((Neo4jException) failure).code())
                .isEqualTo("Neo.ClientError.Schema.ConstraintValidationFailed");
    }
}
