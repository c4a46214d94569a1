package org.ontograph.tests.generated;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.neo4j.driver.Session;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestServer;

/** A random graph on one host, with or without indexes, and a session on it for each of some modes. */
final class Subject implements AutoCloseable {
    private final TestGraph graph;
    private final String name;
    private final Map<Mode, Session> sessions = new EnumMap<>(Mode.class);

    Subject(RandomGraph content, CypherVersion version, TestServer server, boolean indexed, List<Mode> modes) {
        graph = server.newGraph();
        name = content + " on " + server.host().id() + (indexed ? " with indexes" : " without indexes");
        try (Session session = graph.session()) {
            content.create(session, version);
            if (indexed) {
                RandomGraph.createIndexes(session);
            }
        }
        modes.forEach(mode -> sessions.put(mode, mode.sessionOn(graph)));
    }

    Answer answer(Query query, Mode mode) {
        return answer(query, "PROFILE ", mode);
    }

    Answer answer(Query query, String prefix, Mode mode) {
        return Answer.of(query, prefix, requireNonNull(sessions.get(mode)));
    }

    Set<Mode> modes() {
        return sessions.keySet();
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    public void close() {
        sessions.values().forEach(Session::close);
        graph.close();
    }
}
