package org.ontograph.examples;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;

/** "Who booked the 라일락 room yesterday?", asked of a graph that knows the room as Lilac. */
public record MeetingRooms(AgentTools tools, PrintWriter out) {
    private static final String ASKED_NAME = "라일락";

    /** Loads the data and, where the database has an embedding endpoint, embeds the rooms' names. */
    public void load(String script) {
        tools.writeAll(script);
        ToolResult width = embeddingWidth(tools);
        if (!width.failed()) {
            tools.write("DROP INDEX room_name IF EXISTS").json();
            tools.write("MATCH (room:MeetingRoom) SET room.embedding = genai.vector.encode(room.name)")
                    .json();
            tools.write(
                            """
                    CREATE VECTOR INDEX room_name FOR (room:MeetingRoom) ON room.embedding
                    OPTIONS {indexConfig: {`vector.dimensions`: $width, `vector.similarity_function`: 'cosine'}}
                    """,
                            Map.of("width", width.json().at("/0/width").asInt()))
                    .json();
        }
        out.println("Loaded the rooms, " + (width.failed() ? "without embeddings." : "and embedded their names."));
    }

    public void scenario() {
        out.println("Question: who booked the " + ASKED_NAME + " room yesterday?");
        JsonNode candidates = findRoom();
        if (candidates.isEmpty()) {
            throw new IllegalStateException("No room was found. Run the load step first.");
        }
        candidates.forEach(room -> out.printf(
                Locale.ROOT,
                "  %-10s %.3f%n",
                room.path("name").asText(),
                room.path("score").asDouble()));
        String room = candidates.at("/0/name").asText();
        JsonNode bookings = tools.read(
                        """
                MATCH (:MeetingRoom {name: $room})<-[:FOR_ROOM]-(reservation:Reservation)-[:RESERVED_BY]->(booker:Employee)
                WHERE date(reservation.starts) = date() - duration({days: 1})
                RETURN booker.name AS booker, reservation.starts.hour AS hour, reservation.purpose AS purpose
                ORDER BY hour
                """,
                        Map.of("room", room))
                .json();
        out.println("Answer: yesterday " + room + " was booked by" + (bookings.isEmpty() ? " nobody." : ""));
        bookings.forEach(booking -> out.printf(
                Locale.ROOT,
                "  %s at %d:00 (%s)%n",
                booking.path("booker").asText(),
                booking.path("hour").asInt(),
                booking.path("purpose").asText()));
    }

    /** Fails where the database has no embedding endpoint. An endpoint that is set but does not work is an error. */
    static ToolResult embeddingWidth(AgentTools tools) {
        ToolResult width = tools.read("RETURN size(genai.vector.encode($text)) AS width", Map.of("text", ASKED_NAME));
        if (width.failed() && !width.text().contains("genai.enabled")) {
            throw new IllegalStateException(width.text());
        }
        return width;
    }

    private JsonNode findRoom() {
        boolean byMeaning = !embeddingWidth(tools).failed();
        out.println(
                byMeaning
                        ? "Rooms whose names are nearest in meaning:"
                        : "No embedding endpoint is set, so the name is looked up by full text:");
        String search = byMeaning
                ? "CALL db.index.vector.queryNodes('room_name', 3, genai.vector.encode($text))"
                : "CALL db.index.fulltext.queryNodes('room_text', $text)";
        return tools.read(search + " YIELD node, score RETURN node.name AS name, score", Map.of("text", ASKED_NAME))
                .json();
    }
}
