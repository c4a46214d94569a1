package org.ontograph.tests.mapped;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.harness.Unchecked;

/** A schema of one test's own, and a graph of the same name that maps it. Closing it drops both, and the stored copy. */
public final class MappedSchema implements AutoCloseable {
    private final TestServer server;
    private final String name = TestCluster.uniqueName("tables");
    private final SqlClient client;

    /** @param definitions SQL that runs with the schema first in its search path */
    public MappedSchema(TestServer server, String definitions) {
        this.server = server;
        client = new SqlClient(server.owner().login());
        client.sql("CREATE SCHEMA " + name + "; SET search_path = " + name + ", public");
        script(definitions);
    }

    /** The tables of the example that {@code ontograph dev} loads, mapped. */
    public static MappedSchema shop(TestServer server) {
        String script = Unchecked.get(() -> Files.readString(Project.root().resolve("examples/shop/schema.sql")));
        MappedSchema shop =
                new MappedSchema(server, script.substring(script.indexOf("CREATE TYPE"), script.lastIndexOf("SELECT")));
        shop.map();
        return shop;
    }

    public String name() {
        return name;
    }

    /** The report, with each row's columns joined and without the schema's name. */
    public List<String> map() {
        return lines("SELECT * FROM og_map_tables('@', '@')");
    }

    public TestGraph graph() {
        return new TestGraph(server, name);
    }

    /** Makes a stored copy of what a role sees, which that role owns. */
    public String copyAs(TestRole role) {
        String copy = TestCluster.uniqueName(name + "_copy");
        role.sql("SELECT og_copy_graph(?, ?)", name, copy);
        return copy;
    }

    /** Lets a role use the graph and the schema, but none of the tables. */
    public void admit(TestRole role) {
        script("GRANT USAGE ON SCHEMA @ TO " + role.name() + "; SELECT og_grant('@', '" + role.name() + "', 'read')");
    }

    /** Runs SQL as the owner. {@code @} stands for the name. */
    public void script(String sql) {
        Unchecked.get(() -> client.connection().createStatement().execute(sql.replace("@", name)));
    }

    public List<String> lines(String sql) {
        return client.sql(sql.replace("@", name)).stream()
                .map(row -> String.join(" | ", row).replace(name + ".", ""))
                .toList();
    }

    /** The rows of a Cypher statement, with each row's columns joined. */
    public List<String> cypher(String query) {
        return text(graph().run(query));
    }

    public static List<String> text(List<Record> rows) {
        return rows.stream()
                .map(row -> row.values().stream()
                        .map(Value::toString)
                        .collect(Collectors.joining(" | "))
                        .replace("\"", ""))
                .toList();
    }

    @Override
    public void close() {
        client.close();
        server.superuser()
                .sql(
                        "SELECT og_drop_graph(name, cascade => true) FROM ontograph.graph WHERE name = ? OR starts_with(name, ?)",
                        name,
                        name + "_");
        server.superuser().sql("DROP SCHEMA " + name + " CASCADE");
    }
}
