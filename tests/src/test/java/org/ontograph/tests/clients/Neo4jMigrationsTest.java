package org.ontograph.tests.clients;

import static org.assertj.core.api.Assertions.assertThat;

import ac.simons.neo4j.migrations.core.MigrationState;
import ac.simons.neo4j.migrations.core.MigrationVersion;
import ac.simons.neo4j.migrations.core.Migrations;
import ac.simons.neo4j.migrations.core.MigrationsConfig;
import ac.simons.neo4j.migrations.core.refactorings.Normalize;
import ac.simons.neo4j.migrations.core.refactorings.Rename;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class Neo4jMigrationsTest {
    @OnBothHosts
    void itMigratesValidatesAndRefactors(TestGraph graph, @TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("V1__Keys.cypher"), "CREATE CONSTRAINT hull FOR (b:Boat) REQUIRE b.hull IS UNIQUE;\n");
        Files.writeString(
                folder.resolve("V2__Fleet.cypher"),
                "CREATE (:Boat {hull: 1, afloat: 'yes'});\nCREATE (:Boat {hull: 2, afloat: 'no'});\n");
        Migrations migrations = new Migrations(
                MigrationsConfig.builder()
                        .withDatabase(graph.name())
                        .withLocationsToScan(folder.toUri().toString())
                        .build(),
                graph.driver());

        assertThat(migrations.apply().map(MigrationVersion::getValue)).contains("2");
        assertThat(migrations.validate().isValid()).isTrue();
        assertThat(migrations.info().getElements())
                .hasSize(2)
                .allMatch(each -> each.getState() == MigrationState.APPLIED);
        assertThat(migrations.getDatabaseCatalog().getItems())
                .anyMatch(item -> item.getName().getValue().equals("hull"));

        // A custom query is checked by the Details of its plan's root.
        migrations.apply(
                Rename.label("Boat", "Ship").withCustomQuery("MATCH (b:Boat) WHERE b.hull = 1 RETURN b"),
                Normalize.asBoolean("afloat", List.of("yes"), List.of("no")));
        assertThat(graph.run("MATCH (s:Ship) RETURN s.afloat"))
                .extracting(row -> row.get(0).asBoolean())
                .containsExactly(true);
    }
}
