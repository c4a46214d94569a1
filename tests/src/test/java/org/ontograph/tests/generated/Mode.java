package org.ontograph.tests.generated;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** The ways that the engine can run a query, each chosen by the settings of a role. */
enum Mode {
    JAVA("off", "off"),
    SQL("on", "off"),
    MEMORY("on", "eager");

    private static final Map<List<?>, TestRole> ROLES = new ConcurrentHashMap<>();

    private final String pushdown;
    private final String cache;

    Mode(String pushdown, String cache) {
        this.pushdown = pushdown;
        this.cache = cache;
    }

    /** A role that may write to the graph, and works in this mode. */
    TestRole roleOn(TestGraph graph) {
        TestRole role = ROLES.computeIfAbsent(List.of(this, graph.server()), key -> newRole(graph.server()));
        graph.sql("SELECT og_grant(?, ?::name, 'write')", graph.name(), role.name());
        return role;
    }

    Session sessionOn(TestGraph graph) {
        return roleOn(graph).session(graph.name());
    }

    private TestRole newRole(TestServer server) {
        TestRole role = server.newRole();
        server.superuser().sql("ALTER ROLE " + role.name() + " SET ontograph.pushdown = " + pushdown);
        server.superuser().sql("ALTER ROLE " + role.name() + " SET ontograph.cache = " + cache);
        return role;
    }
}
