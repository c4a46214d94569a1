package org.ontograph.examples;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What an agent relies on, tried on the meeting-room graph. The checks leave the graph as they found it. */
public record MeetingRoomChecks(AgentTools tools, PrintWriter out) {
    private enum Outcome {
        PASSED,
        FAILED,
        SKIPPED
    }

    /** Whether no check failed. */
    public boolean run() {
        List<Outcome> outcomes = List.of(
                check("the tools are listed", this::listsTools),
                check("the schema names the labels, sampled or not", this::describesLabels),
                check("the schema gives directions", this::describesDirections),
                check("a read answers", this::reads),
                check("the read tool refuses a write", this::readToolRefusesWrite),
                check("the write tool refuses a read", () -> expectFailure(tools.write("RETURN 1"), "Only write")),
                check("parameters bind", this::bindsParameters),
                check("a new vector index gives scores", this::searchesVectors),
                check(
                        "a syntax error is reported",
                        () -> expectFailure(tools.read("MATCH (n RETURN n"), "SyntaxError")),
                check("genai.vector.encode runs inside a query", this::embeds),
                check("a create and its delete are counted", this::countsChanges));
        out.printf(
                "%d passed, %d failed, %d skipped%n",
                Collections.frequency(outcomes, Outcome.PASSED),
                Collections.frequency(outcomes, Outcome.FAILED),
                Collections.frequency(outcomes, Outcome.SKIPPED));
        return !outcomes.contains(Outcome.FAILED);
    }

    private Outcome check(String claim, Runnable check) {
        try {
            check.run();
            out.println("ok      " + claim);
            return Outcome.PASSED;
        } catch (UnsupportedOperationException reason) {
            out.println("skipped " + claim + ": " + reason.getMessage());
            return Outcome.SKIPPED;
        } catch (IllegalStateException failure) {
            out.println("FAILED  " + claim + ": " + failure.getMessage());
            return Outcome.FAILED;
        }
    }

    private void listsTools() {
        List<String> names = tools.names();
        expect(names.containsAll(List.of(AgentTools.SCHEMA, AgentTools.READ, AgentTools.WRITE)), names);
    }

    private void describesLabels() {
        for (Map<String, Object> arguments :
                List.of(Map.<String, Object>of(), Map.<String, Object>of("sample_size", 100))) {
            JsonNode schema = tools.call(AgentTools.SCHEMA, arguments).json();
            expect(Stream.of("MeetingRoom", "Employee", "Reservation").allMatch(schema::has), schema);
            expect(schema.at("/MeetingRoom/properties/name/type").asText().equals("STRING"), schema);
        }
    }

    private void describesDirections() {
        JsonNode schema = tools.call(AgentTools.SCHEMA, Map.of()).json();
        expect(
                schema.at("/Reservation/relationships/FOR_ROOM/direction")
                        .asText()
                        .equals("out"),
                schema);
        expect(
                schema.at("/Reservation/relationships/FOR_ROOM/labels/0")
                        .asText()
                        .equals("MeetingRoom"),
                schema);
        expect(
                schema.at("/Employee/relationships/RESERVED_BY/direction")
                        .asText()
                        .equals("in"),
                schema);
    }

    private void reads() {
        JsonNode rows = tools.read("MATCH (room:MeetingRoom {floor: 3}) RETURN room.name AS name ORDER BY name")
                .json();
        expect(rows.findValuesAsText("name").equals(List.of("Lilac", "Lily")), rows);
    }

    private void readToolRefusesWrite() {
        expectFailure(tools.read("CREATE (:Employee {name: 'Nobody'})"), "Only ");
        JsonNode created = tools.read("MATCH (employee:Employee {name: 'Nobody'}) RETURN employee")
                .json();
        expect(created.isEmpty(), created);
    }

    private void bindsParameters() {
        JsonNode rows = tools.read(
                        "MATCH (room:MeetingRoom) WHERE room.name IN $names AND room.seats > $seats RETURN room.name AS name",
                        Map.of("names", List.of("Lily", "Rose", "' OR true //"), "seats", 4))
                .json();
        expect(rows.findValuesAsText("name").equals(List.of("Rose")), rows);
    }

    private void searchesVectors() {
        tools.write(
                        """
                CREATE VECTOR INDEX desk_position IF NOT EXISTS FOR (desk:SampleDesk) ON desk.position
                OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}
                """)
                .json();
        try {
            tools.write("CREATE (:SampleDesk {position: [1.0, 0.0]}), (:SampleDesk {position: [0.0, 1.0]})")
                    .json();
            JsonNode rows = tools.read(
                            "CALL db.index.vector.queryNodes('desk_position', 2, $near) YIELD score RETURN round(score, 2) AS score",
                            Map.of("near", List.of(1.0, 0.0)))
                    .json();
            expect(rows.findValuesAsText("score").equals(List.of("1.0", "0.5")), rows);
        } finally {
            tools.write("MATCH (desk:SampleDesk) DELETE desk").json();
            tools.write("DROP INDEX desk_position").json();
        }
    }

    private void embeds() {
        if (MeetingRooms.embeddingWidth(tools).failed()) {
            throw new UnsupportedOperationException("no embedding endpoint is set");
        }
        JsonNode rows = tools.read(
                        """
                CALL db.index.vector.queryNodes('room_name', 3, genai.vector.encode($text)) YIELD node
                RETURN node.name AS name
                """,
                        Map.of("text", "Tulip"))
                .json();
        expect(rows.size() == 3 && rows.at("/0/name").asText().equals("Tulip"), rows);
    }

    private void countsChanges() {
        JsonNode created = tools.write("CREATE (:Employee {name: 'Visitor', team: 'None'})")
                .json();
        JsonNode deleted = tools.write("MATCH (employee:Employee {name: 'Visitor'}) DELETE employee")
                .json();
        expect(
                created.path("nodes_created").asInt() == 1
                        && created.path("properties_set").asInt() == 2,
                created);
        expect(deleted.path("nodes_deleted").asInt() == 1, deleted);
    }

    private static void expectFailure(ToolResult reply, String words) {
        expect(reply.failed() && reply.text().contains(words), reply.text());
    }

    private static void expect(boolean holds, Object seen) {
        if (!holds) {
            throw new IllegalStateException("got " + seen);
        }
    }
}
