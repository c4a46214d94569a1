package org.ontograph.tests.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.neo4j.driver.Value;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class AgentHelpTest {
    private static final String ROOMS =
            """
            CREATE (lilac:MeetingRoom {name: 'Lilac', seats: 6}), (:MeetingRoom {name: 'Rose', seats: 12}),
                (ada:Employee {name: 'Ada'}), (:Employee {name: 'Bo'}),
                (r:Reservation {starts: date('2024-05-01')})-[:FOR_ROOM]->(lilac), (r)-[:RESERVED_BY]->(ada)""";

    @OnBothHosts
    void describesDeclaredAndObservedTypes(TestGraph graph) {
        graph.sql("SELECT og_create_type(?, 'Person', 'entity')", graph.name());
        graph.sql("SELECT og_add_property(?, 'Person', 'name', 'string', true, true)", graph.name());
        graph.sql("SELECT og_create_type(?, 'Employee', 'entity', '{Person}')", graph.name());
        graph.sql("SELECT og_create_type(?, 'RESERVED_BY', 'relation')", graph.name());
        graph.sql("SELECT og_add_role(?, 'RESERVED_BY', 'booker', 'Employee', 1)", graph.name());
        graph.run(ROOMS);

        Value schema = call(graph, "schema()");

        Value employee = named(schema.get("entity_types"), "Employee");
        assertThat(employee.get("instances").asInt()).isEqualTo(2);
        assertThat(employee.get("extends").asList()).containsExactly("Person");
        assertThat(employee.get("properties").asList())
                .containsExactly(Map.of("name", "name", "type", "string", "required", true, "key", true));
        assertThat(named(named(schema.get("entity_types"), "Reservation").get("properties"), "starts")
                        .get("type")
                        .asString())
                .isEqualTo("date");
        assertThat(named(schema.get("relation_types"), "RESERVED_BY")
                        .get("roles")
                        .asList(role -> role.get("position").asString() + " "
                                + role.get("player_type").asString()))
                .containsExactly("source Reservation", "target Employee");
        assertThat(schema.containsKey("truncated")).isFalse();
    }

    @OnBothHosts
    void keepsTheMostPopulatedTypesWithinABudget(TestGraph graph) {
        graph.run(
                """
                UNWIND range(1, 30) AS i UNWIND range(1, i) AS copy CREATE (n) SET n:$('Type' + i)
                FOREACH (key IN range(1, 20) | SET n['key' + key] = key)""");

        Value schema = call(graph, "schema(300)");

        assertThat(schema.get("entity_types").asList(type -> type.get("name").asString()))
                .hasSize(10)
                .startsWith("Type30", "Type29");
        assertThat(schema.get("truncated").get("total").asInt()).isEqualTo(30);
        Value first = schema.get("entity_types").get(0);
        assertThat(first.get("properties").size() + first.get("more_properties").asInt())
                .isEqualTo(20);
        assertThat(graph.value("SELECT og_schema(?, 4000)", graph.name())).hasSizeLessThanOrEqualTo(4 * 4000);
    }

    @OnBothHosts
    void picksTheTypesOfAQuestion(TestGraph graph) {
        graph.run(ROOMS + ", (:Invoice), (:`회의실`)");

        assertThat(matched(graph, "How many seats do the meeting rooms have?"))
                .startsWith("MeetingRoom")
                .doesNotContain("Invoice");
        assertThat(matched(graph, "회의실을 찾아줘")).containsExactly("회의실");
        assertThat(call(graph, "schemaFor('weather')")
                        .get("fallback")
                        .get("entity_types")
                        .size())
                .isEqualTo(5);
    }

    @OnBothHosts
    void explainsErrors(TestGraph graph) {
        graph.run(ROOMS);

        assertThat(ask(graph, "explainError", "MATCH (e:Employee) DELETE e").asMap())
                .isEqualTo(Map.of("ok", true));
        Map.of(
                        "MATCH (e:Employee RETURN e", "parse CYPHER_PARSE_ERROR []",
                        "MATCH (e:Employe) RETURN e", "compile UNKNOWN_LABEL [Employee]",
                        "MATCH (e:Employee) RETURN e.nme", "compile UNKNOWN_PROPERTY_KEY [name]",
                        "MATCH (e) RETURN zzz", "compile UNBOUND_VARIABLE []",
                        "RETURN toUper('a')", "compile UNKNOWN_FUNCTION [toUpper",
                        "RETURN 1 AS a, 2 AS a", "compile COMPILE_ERROR []")
                .forEach((query, expected) -> {
                    Value report = ask(graph, "explainError", query);
                    assertThat(report.get("stage").asString() + " "
                                    + report.get("code").asString() + " "
                                    + report.get("suggestions").asList())
                            .startsWith(expected);
                });
    }

    @OnBothHosts
    void findsWhereRowsRunOut(TestGraph graph) {
        graph.run(ROOMS);

        Value reversed =
                ask(graph, "diagnoseEmpty", "MATCH (m:MeetingRoom)-[:FOR_ROOM]->(r)-[:RESERVED_BY]->(e) RETURN e");
        assertThat(reversed.get("steps").asList())
                .containsExactly(
                        Map.of("elements", 1L, "description", "(m:MeetingRoom)", "rows", 2L),
                        Map.of("elements", 3L, "description", "(m:MeetingRoom)-[:FOR_ROOM]->(r)", "rows", 0L));
        assertVerdict(reversed, "reversed_direction", "`<-[:FOR_ROOM]-(r)`");
        assertVerdict(ask(graph, "diagnoseEmpty", "PROFILE MATCH (m:Room) RETURN m"), "unknown_name", "`MeetingRoom`");
        assertVerdict(
                ask(graph, "diagnoseEmpty", "MATCH (:MeetingRoom {name: 'lilac)'}) RETURN 1"),
                "no_such_value",
                "Lilac");
        assertVerdict(
                ask(graph, "diagnoseEmpty", "MATCH (e:Employee), (m:MeetingRoom)--(e) RETURN m"),
                "no_such_relationship",
                "`<-[:FOR_ROOM]-(:Reservation)`");
        assertVerdict(
                ask(graph, "diagnoseEmpty", "MATCH (r:Reservation) WHERE r.starts = '2024-05-01' RETURN r"),
                "filtered_out",
                "`r.starts` holds DATE values");
        assertVerdict(
                ask(graph, "diagnoseEmpty", "MATCH p = shortestPath((:Employee)-[*]->(:MeetingRoom)) RETURN p"),
                "no_match",
                "`MATCH p = shortestPath(");
        assertThat(ask(graph, "diagnoseEmpty", "MATCH (e:Employee) DETACH DELETE e")
                        .get("verdict")
                        .asString())
                .isEqualTo("matches");
        assertThat(graph.run("MATCH (e:Employee) RETURN e")).hasSize(2);
    }

    @OnBothHosts
    void advisesAgainstCostlyQueries(TestGraph graph) {
        graph.run("CREATE CONSTRAINT FOR (p:Page) REQUIRE p.id IS UNIQUE");
        graph.run("UNWIND range(0, 199) AS id CREATE (:Page {id: id})");
        graph.run(
                "MATCH (a:Page) UNWIND range(1, 5) AS i MATCH (b:Page {id: (a.id * 7 + i) % 200}) CREATE (a)-[:LINKS]->(b)");

        Value twoHops = ask(graph, "estimate", "MATCH (:Page {id: 1})-[:LINKS]->()-[:LINKS]->(p) RETURN p");
        assertThat(twoHops.get("estimated_rows").asInt()).isEqualTo(25);
        assertThat(twoHops.get("would_run").asBoolean()).isTrue();
        assertThat(advice(graph, "MATCH (a:Page {id: 1}), (b:Page) WHERE b.id = 2 CREATE (a)-[:LINKS]->(b)"))
                .isEmpty();
        assertThat(advice(graph, "MATCH (a:Page), (b:Page), (a)-->(b) RETURN count(*)"))
                .isEmpty();
        assertThat(advice(graph, "MATCH (a:Page), (b:Page) RETURN a, b")).contains("cartesian product");
        assertThat(advice(graph, "MATCH p = (:Page {id: 1})-[*]->() RETURN count(p)"))
                .contains("on the way")
                .doesNotContain("returns");
        assertThat(advice(graph, "UNWIND range(1, 2000000) AS i RETURN i")).contains("returns over a million");
        assertThat(ask(graph, "estimate", "MATCH (").keys()).containsExactly("error");
    }

    @OnPlJava
    void answersInSql(TestGraph graph) {
        graph.run(ROOMS);

        assertThat(graph.value(
                        "SELECT og_estimate(?, 'MATCH (e:Employee) RETURN e') -> 'estimated_rows'", graph.name()))
                .isEqualTo("2");
        assertThat(graph.value("SELECT og_explain_error(?, 'MATCH (e:Employe) RETURN e') ->> 'code'", graph.name()))
                .isEqualTo("UNKNOWN_LABEL");
        assertThat(graph.value(
                        "SELECT og_diagnose_empty(?, 'MATCH (e:Employee {name: $name}) RETURN e', '{\"name\": \"ada\"}')"
                                + " #>> '{steps,-1,hint}'",
                        graph.name()))
                .contains("Ada");
    }

    @OnBothHosts
    void tellsNothingThatAPolicyHides(TestGraph graph) {
        graph.run(ROOMS + ", (:MeetingRoom:Secret {name: 'Vault'})<-[:GUARDS]-(ada)");
        String node = graph.schema() + ".node";
        graph.sql("ALTER TABLE " + node + " ENABLE ROW LEVEL SECURITY");
        graph.sql("CREATE POLICY open ON " + node + " USING ('Secret' <> ALL (labels))");
        try (TestRole reader = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), reader.name());
            Map.of(
                            "explainError('MATCH (n:Secre) RETURN n')", "Secret",
                            "diagnoseEmpty('MATCH (n:MeetingRoom {name: \"Vaul\"}) RETURN n')", "Vault",
                            "diagnoseEmpty('MATCH (:Employee)-[:FOR_ROOM]->(n) RETURN n')", "GUARDS",
                            "schemaFor('Who guards what?')", "GUARDS",
                            "estimate('MATCH (n:MeetingRoom) RETURN n')", "estimated_rows: 3")
                    .forEach((call, hidden) -> {
                        assertThat(call(graph, call).toString()).contains(hidden);
                        assertThat(reader.run(graph.name(), "CALL ontograph." + call)
                                        .toString())
                                .doesNotContain(hidden);
                    });
        }
    }

    private static void assertVerdict(Value diagnosis, String verdict, String hint) {
        assertThat(diagnosis.get("verdict").asString()).isEqualTo(verdict);
        assertThat(diagnosis.get("hint").asString()).contains(hint);
    }

    private static String advice(TestGraph graph, String query) {
        return String.join(" ", ask(graph, "estimate", query).get("advice").asList(Value::asString));
    }

    private static List<String> matched(TestGraph graph, String question) {
        return ask(graph, "schemaFor", question).get("matched_types").asList(type -> type.get("name")
                .asString());
    }

    private static Value ask(TestGraph graph, String procedure, String text) {
        return graph.run("CALL ontograph." + procedure + "($text)", Map.of("text", text))
                .get(0)
                .get(0);
    }

    private static Value call(TestGraph graph, String call) {
        return graph.run("CALL ontograph." + call).get(0).get(0);
    }

    private static Value named(Value list, String name) {
        return list.asList(each -> each).stream()
                .filter(each -> each.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
