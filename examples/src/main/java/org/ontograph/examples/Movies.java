package org.ontograph.examples;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.util.Map;

/** A conversation about films, in which each question builds on the answer before it. */
public record Movies(AgentTools tools, PrintWriter out) {
    private static final String RATE =
            """
            MATCH (movie:Movie {title: $title})
            MERGE (user:User {userId: 'reelfan', name: 'reelfan'})
            MERGE (user)-[rated:RATED]->(movie) SET rated.rating = 4.0
            """;

    /**
     * Replaces the films with those of a script.
     *
     * @param sample the example's own script: a film that neither script names is somebody's work, and is kept
     */
    public void load(String script, String sample) {
        for (String title : tools.read("MATCH (movie:Movie) RETURN movie.title AS title")
                .json()
                .findValuesAsText("title")) {
            String start = title.replaceFirst("['\"].*", "");
            if (!script.contains(start) && !sample.contains(start)) {
                throw new IllegalStateException("The graph holds '" + title + "', which is in no script given, so"
                        + " nothing was replaced. Empty the graph first, if that is what you want.");
            }
        }
        tools.write("MATCH (n:Movie|Genre|Person|User) DETACH DELETE n").json();
        tools.writeAll(script);
        out.println("Loaded "
                + tools.read("MATCH (m:Movie) RETURN count(m) AS films").json().at("/0/films") + " films.");
    }

    /** @param reader the same tools, logged in as a role that may only read */
    public void scenario(AgentTools reader) {
        String director = ask(
                        "Who directed the most films?",
                        Map.of(),
                        """
                MATCH (director:Person)-[:DIRECTED]->(movie:Movie)
                RETURN director.name AS name, count(movie) AS films ORDER BY films DESC, name LIMIT 1
                """)
                .at("/0/name")
                .asText();
        String first = ask(
                        "Which are they?",
                        Map.of("director", director),
                        """
                MATCH (:Person {name: $director})-[:DIRECTED]->(movie:Movie)
                RETURN movie.title AS title, movie.year AS year ORDER BY year
                """)
                .at("/0/title")
                .asText();
        Map<String, String> film = Map.of(
                "title",
                ask(
                                "What is the best other film of the first one's cast?",
                                Map.of("title", first),
                                """
                MATCH (:Movie {title: $title})<-[:ACTED_IN]-(actor:Person)-[:ACTED_IN]->(other:Movie)
                WHERE other.imdbRating IS NOT NULL
                RETURN other.title AS title, other.imdbRating AS rating, collect(actor.name) AS actors
                ORDER BY rating DESC, title LIMIT 1
                """)
                        .at("/0/title")
                        .asText());
        String ratings =
                """
                MATCH (:User)-[rated:RATED]->(:Movie {title: $title})
                RETURN count(rated) AS ratings, round(avg(rated.rating), 1) AS average
                """;
        ask("How do viewers rate it?", film, ratings);
        refused("Give it four stars from me. (as a role that may only read)", reader.write(RATE, film));
        out.println("> Give it four stars from me. (as the graph's owner)\n  "
                + tools.write(RATE, film).json());
        ask("And now?", film, ratings);
        String similar =
                """
                MATCH (:Movie {title: $title})-[:IN_GENRE]->(genre:Genre)<-[:IN_GENRE]-(other:Movie)
                WHERE other.imdbRating >= 7.0 AND other.plot IS NOT NULL
                RETURN other.title AS title, other.imdbRating AS rating, collect(genre.name) AS genres
                ORDER BY rating DESC, title LIMIT 3
                """;
        refused(
                "What else would I like? (in Neo4j 4's syntax)",
                tools.read(similar.replace("other.plot IS NOT NULL", "exists(other.plot)"), film));
        ask("What else would I like? (repaired as the error says)", film, similar);
    }

    private JsonNode ask(String question, Map<String, String> parameters, String query) {
        out.println("> " + question);
        JsonNode rows = tools.read(query, parameters).json();
        if (rows.isEmpty()) {
            throw new IllegalStateException("The graph has no answer. Run the load step first.");
        }
        rows.forEach(row -> out.println("  " + row));
        return rows;
    }

    private void refused(String request, ToolResult reply) {
        if (!reply.failed()) {
            throw new IllegalStateException("The server should have refused: " + request);
        }
        out.println("> " + request + "\n  Refused: "
                + reply.text().lines().findFirst().orElse(""));
    }
}
