package org.ontograph.tests.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ontograph.tests.harness.Project;

/** Dependencies point one way. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test/") && !location.contains("/test-classes/"))
            .importPackages("org.ontograph");

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.ontograph.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theLanguageKnowsNoSql() {
        forbid("cypher..", "java.sql..");
    }

    @Test
    void theEngineKnowsNeitherHost() {
        for (String part : List.of(
                "cypher..",
                "store..",
                "algorithms..",
                "genai..",
                "search..",
                "compat..",
                "commands..",
                "agents..",
                "engine..")) {
            forbid(part, "org.postgresql..", "io.netty..", "org.ontograph.pljava..", "org.ontograph.bolt..");
        }
    }

    @Test
    void theListenerNeverLooksInsideAStatement() {
        forbid("bolt..", "..cypher.ast..", "..cypher.parse..", "..cypher.plan..", "..cypher.runtime..");
    }

    @Test
    void aStatementMovesForwardThroughTheStages() {
        List<String> stages = List.of("parse", "semantic", "plan", "planner", "runtime");
        for (int i = 1; i < stages.size(); i++) {
            for (String earlier : stages.subList(0, i)) {
                forbid("cypher." + earlier + "..", "org.ontograph.cypher." + stages.get(i) + "..");
            }
        }
    }

    @Test
    void eachPackageSaysWhatItIsFor() throws IOException {
        try (Stream<Path> files = Files.walk(Project.root())) {
            assertThat(files.filter(file -> file.toString().matches(".*/src/main/java/.*\\.java"))
                            .map(file -> file.resolveSibling("package-info.java"))
                            .distinct())
                    .isNotEmpty()
                    .allSatisfy(info -> assertThat(info).content().startsWith("/**"));
        }
    }

    private static void forbid(String from, String... targets) {
        noClasses()
                .that()
                .resideInAPackage("org.ontograph." + from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(targets)
                .check(PRODUCT);
    }
}
