package org.ontograph.tests.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;
import org.openqa.selenium.Keys;

class PageTest {
    private static final String MARKUP = "<img src=x onerror=\"document.title='broken'\">";

    @TempDir
    private static Path downloads;

    private static Browser browser;

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser(downloads);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @OnBothHosts
    void aUserExploresAGraph(TestGraph graph) {
        graph.run(
                """
                CREATE (port:Harbour {name: 'Bergen'})
                FOREACH (i IN range(1, 60) | CREATE (:Boat {name: 'Boat ' + i, fleet: i % 3})-[:MOORED_AT]->(port))""");
        open(graph);
        assertThat(browser.drawn("nodes", "caption")).containsExactlyInAnyOrder("Boat\n60", "Harbour\n1");
        assertThat(browser.drawn("edges", "caption")).containsExactly("MOORED_AT 60");

        browser.clickNode("Harbour\n1");
        Eventually.holds("the label's nodes are drawn", () -> browser.drawn("nodes", "caption")
                .equals(List.of("Bergen")));
        browser.awaitIdle();
        browser.clickNode("Bergen");
        Eventually.holds(
                "expanding is offered", () -> browser.texts("#inspector button").contains("Expand (60 more)"));
        browser.click("#inspector button");
        assertThat(browser.drawn("nodes", "caption")).hasSize(26).contains("Bergen\n+35 more");
        browser.click("#inspector button");
        assertThat(browser.drawn("nodes", "caption")).hasSize(51).contains("Bergen\n+10 more");
        browser.click("#colour-by option[value='.fleet']");
        assertThat(browser.drawn("nodes", "colour").stream().distinct()).hasSize(4);

        browser.run("MATCH (b:Boat) RETURN b.fleet AS fleet, count(*) AS boats ORDER BY fleet");
        assertThat(browser.texts("#table tr")).containsExactly("fleet boats", "0 20", "1 20", "2 20");
        browser.run("PROFILE MATCH (b:Boat) RETURN b.nmae");
        assertThat(browser.texts("#plan td")).contains("ProduceResults");
        assertThat(browser.find("#messages").getText()).contains("Did you mean `name`?");
        browser.run("MATCH (b:Boat)\nRETURN ship.name");
        assertThat(browser.find("#messages .error").getText()).contains("SyntaxError", "`ship`");
        assertThat(browser.textsInEditor(".error")).containsExactly("ship.name");

        browser.fill("#search-text", "BERG" + Keys.ENTER);
        browser.awaitIdle();
        assertThat(browser.find("#inspector h3").getText()).isEqualTo("Bergen");
    }

    @Test
    void storedTextStaysText() throws IOException {
        try (TestGraph graph = anyGraph()) {
            graph.run(
                    "CREATE (:$($label) {name: $markup, `<b>key</b>`: '=1+2'})",
                    Map.of("label", "<i>`) \\u0060</i>", "markup", MARKUP));
            open(graph);
            assertThat(browser.texts("#labels .name")).containsExactly("<i>`) \\u0060</i>");
            browser.click("#labels button");
            browser.clickNode(browser.drawn("nodes", "caption").get(0));
            Eventually.holds(
                    "the node is shown", () -> browser.texts("#inspector h3").contains(MARKUP));
            assertThat(browser.texts("#inspector dt")).contains("<b>key</b>");
            assertThat(browser.texts("main img, main b, nav i")).isEmpty();
            browser.click("#save-image");
            assertThat(ImageIO.read(saved("graph.png").toFile()).getWidth()).isGreaterThan(100);

            browser.run("MATCH (n) RETURN n.name AS `@name`, n.`<b>key</b>` AS sum, -1 AS number, null AS none");
            assertThat(browser.texts("#table td")).containsExactly(MARKUP, "=1+2", "-1", "null");
            browser.click("#save-csv");
            assertThat(Files.readAllLines(saved("result.csv")))
                    .containsExactly(
                            "\uFEFF\"'@name\",\"sum\",\"number\",\"none\"",
                            "\"" + MARKUP.replace("\"", "\"\"") + "\",\"'=1+2\",-1,");
            assertThat(browser.script("return document.title")).isEqualTo("Ontograph");
        }
    }

    @Test
    void theEditorCompletesStopsAndRemembersButKeepsNoPassword() {
        try (TestGraph graph = anyGraph()) {
            graph.run("CREATE (:Lighthouse {height: 30})");
            browser.open(ApiClient.of(graph).server());
            browser.logIn(graph.server().owner().name(), "wrong");
            assertThat(browser.find("#login-error").getText()).isNotEmpty();
            open(graph);

            for (Map.Entry<String, String> completion : Map.of(
                            "MATCH (l:Lig", "Lighthouse", "MATCH (l:Lighthouse) RETURN l.he", "height")
                    .entrySet()) {
                String typed = completion.getKey();
                browser.paste(typed.substring(0, typed.length() - 1));
                browser.type(typed.substring(typed.length() - 1));
                Eventually.holds(completion.getValue() + " is offered", () -> browser.textsInEditor("[role=option]")
                        .equals(List.of(completion.getValue())));
            }

            browser.paste(QueryApiTest.ENDLESS);
            browser.find("#run").click();
            Eventually.holds("the statement runs", () -> QueryApiTest.running(graph) == 1);
            browser.click("#stop");
            assertThat(browser.find("#status").getText()).isEqualTo("Stopped.");
            Eventually.holds("the statement stops", () -> QueryApiTest.running(graph) == 0);

            String password = graph.server().owner().password();
            browser.run("RETURN '" + password + "' AS password");
            assertThat(browser.script("return JSON.stringify([localStorage, sessionStorage, document.cookie])"))
                    .asString()
                    .contains(QueryApiTest.ENDLESS)
                    .doesNotContain(password, ApiClient.of(graph).authorization());
        }
    }

    @Test
    void aLargeResultIsCutAndItsWritesAreKept() {
        try (TestGraph graph = anyGraph()) {
            open(graph);
            browser.run("UNWIND range(1, 2100) AS i CREATE (b:Buoy {i: i}) WITH b"
                    + " UNWIND range(1, 30) AS copy RETURN CASE copy WHEN 1 THEN b END AS buoy ORDER BY copy");
            assertThat(browser.find("#messages").getText())
                    .contains("first 10,000 rows", "at most 2,000 nodes", "Nodes created: 2,100");
            assertThat(browser.drawn("nodes", "id")).hasSize(2000);
            assertThat(graph.run("MATCH (b:Buoy) RETURN count(b)").get(0).get(0).asInt())
                    .isEqualTo(2100);

            browser.run("UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN a, b");
            assertThat(browser.find("#messages").getText()).contains("first 10,000 rows");
            Eventually.holds("the rest is not read", () -> QueryApiTest.running(graph) == 0);
        }
    }

    private static TestGraph anyGraph() {
        return TestServer.of(TestHost.available().get(0)).newGraph();
    }

    private static void open(TestGraph graph) {
        ApiClient client = ApiClient.of(graph);
        browser.open(client.server().resolve("/#" + graph.name()));
        browser.logIn(client.role(), client.password());
        assertThat(browser.find("#login-error").getText()).isEmpty();
        browser.awaitIdle();
    }

    private static Path saved(String name) {
        Path file = downloads.resolve(name);
        Eventually.holds(name + " is saved", () -> Files.size(file) > 0);
        return file;
    }
}
