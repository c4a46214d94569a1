package org.ontograph.bench.ldbc;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.bench.server.Neo4j;
import org.ontograph.bench.server.Ontograph;
import org.ontograph.bench.server.Ports;
import org.ontograph.bench.server.Side;

/** The running servers that hold one network. Each is loaded once, and kept in a folder for later runs. */
final class Databases implements AutoCloseable {
    static final String GRAPH = "ldbc";
    static final String UNRELATED_WRITE = "UNWIND range(1, 5000) AS i CREATE (:Unrelated {i: i})";

    private static final List<String> UNDO = List.of(
            "MATCH (n:Unrelated) CALL (n) { DELETE n } IN TRANSACTIONS OF 20000 ROWS",
            "MATCH (n:Message) WHERE n.id >= $id DETACH DELETE n",
            "MATCH (n:Forum) WHERE n.id >= $id DETACH DELETE n",
            "MATCH (n:Person) WHERE n.id >= $id DETACH DELETE n",
            "MATCH ()-[r:LIKES|KNOWS]->() WHERE r.creationDate >= $date DELETE r",
            "MATCH ()-[r:HAS_MEMBER]->() WHERE r.joinDate >= $date DELETE r");

    /** @param changed a file that is there while the database may differ from the network's files */
    private record Database(List<Side> sides, Path changed) {}

    private final Network network;
    private final List<Database> databases = new ArrayList<>();
    private @Nullable Neo4j neo4j;
    private @Nullable Ontograph ontograph;
    private @Nullable Ladybug ladybug;

    Databases(Network network) {
        this.network = network;
    }

    void startNeo4j(Path command, Path folder, Ports ports) throws IOException {
        neo4j = new Neo4j(List.of("env", "NEO4J_IMPORT=" + network.importOptions(), command.toString()), folder, ports);
        add(List.of(neo4j.side()), folder);
    }

    void startOntograph(Path home, Path folder, List<String> install, List<Ontograph.Host> hosts, Ports ports)
            throws IOException {
        ontograph = new Ontograph(home, folder, install, "on", hosts, ports);
        Path imported = folder.resolve("imported");
        if (!Files.exists(imported)) {
            ontograph.load(GRAPH, Files.readAllLines(network.importOptions()));
            Files.createFile(imported);
        }
        if (add(ontograph.sides(GRAPH), folder)) {
            ontograph.vacuum();
        }
    }

    void startLadybug(Path installed, Path queries, Path folder) throws IOException {
        ladybug = new Ladybug(installed, queries, network, folder);
    }

    Optional<Ladybug> ladybug() {
        return Optional.ofNullable(ladybug);
    }

    Ontograph ontograph() {
        return requireNonNull(ontograph);
    }

    List<Side> sides() {
        return databases.stream().flatMap(database -> database.sides().stream()).toList();
    }

    List<Side> hosts() {
        return sides().stream().filter(side -> side.index() > 0).toList();
    }

    List<List<Side>> sidesByDatabase() {
        return databases.stream().map(Database::sides).toList();
    }

    /** Does work that writes, and takes its writes back: now, or if this run is cut short, when the next one starts. */
    void changing(Runnable work) throws IOException {
        for (Database database : databases) {
            Files.createFile(database.changed());
        }
        work.run();
        for (Database database : databases) {
            undo(database);
        }
    }

    @Override
    public void close() throws IOException {
        sides().forEach(Side::close);
        if (ladybug != null) {
            ladybug.close();
        }
        Stream.ofNullable(neo4j).forEach(Neo4j::close);
        if (ontograph != null) {
            ontograph.close();
        }
    }

    /** Whether the database is new. */
    private boolean add(List<Side> sides, Path folder) throws IOException {
        Database database = new Database(sides, folder.resolve("changed"));
        databases.add(database);
        if (Files.exists(database.changed())) {
            undo(database);
        }
        Path indexed = folder.resolve("indexed");
        if (Files.exists(indexed)) {
            return false;
        }
        network.indexes().forEach(sides.get(0)::run);
        sides.get(0).run("CALL db.awaitIndexes(3600)");
        Files.createFile(indexed);
        return true;
    }

    private static void undo(Database database) throws IOException {
        Map<String, Object> firstNew = Map.of("id", Parameters.FIRST_NEW_ID, "date", Parameters.FIRST_NEW_DATE);
        UNDO.forEach(statement -> database.sides().get(0).run(statement, firstNew));
        Files.delete(database.changed());
    }
}
