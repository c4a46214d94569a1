package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;

class FaultsTest {
    /** The default of {@code memory_mb}, which ten million rows would not fit into. */
    private static final long STATEMENT_MEGABYTES = 384;

    private enum Victim {
        LISTENER,
        BACKEND,
        POSTMASTER
    }

    @OnBothHosts
    void transfersSurviveAKillOfEachProcess(TestHost host) throws Exception {
        killDuringTransfers(host, Victim.values().length);
    }

    @Tag("long")
    @OnBothHosts
    void transfersSurviveFiftyKills(TestHost host) throws Exception {
        killDuringTransfers(host, 50);
    }

    @OnBothHosts
    void aKilledListenersStatementIsStoppedAndItsLocksFreed(TestGraph graph) throws IOException {
        Activity activity = new Activity(graph.server());
        graph.run("CREATE (:Contended {by: 0})");
        try (ListenerProcess listener = new ListenerProcess(graph.server());
                RawClient client =
                        RawClient.loggedIn(listener.uri(), graph.server().owner())) {
            client.beginWith(graph.name(), "MATCH (n) SET n.by = 1");
            client.run(graph.name(), "WITH 1 AS orphan " + Activity.ENDLESS).flush();
            activity.awaitLabel("WITH ? AS orphan");
            listener.handle().destroyForcibly();
            activity.awaitNoLabel("WITH ? AS orphan");
        }
        assertThat(graph.run("MATCH (n) SET n.by = n.by + 2 RETURN n.by")
                        .get(0)
                        .get(0)
                        .asInt())
                .isEqualTo(2);
    }

    @OnBothHosts
    void sigtermLetsAnOpenTransactionFinish(TestGraph graph) throws Exception {
        TestRole owner = graph.server().owner();
        try (ListenerProcess listener = new ListenerProcess(graph.server());
                RawClient busy = RawClient.loggedIn(listener.uri(), owner);
                RawClient idle = RawClient.loggedIn(listener.uri(), owner)) {
            busy.beginWith(graph.name(), "CREATE (:Drained)");
            listener.handle().destroy();

            assertThat(idle.isClosedByListener()).isTrue();
            busy.add(RawClient.COMMIT).success();
            listener.handle().onExit().get(60, TimeUnit.SECONDS);
        }
        assertThat(graph.run("MATCH (n:Drained) RETURN n")).hasSize(1);
    }

    @Tag("long")
    @OnBothHosts
    void tenMillionRowsPassThroughASmallHeap(TestGraph graph) throws IOException {
        try (ListenerProcess listener = new ListenerProcess(graph.server());
                Driver driver = Drivers.open(listener.uri(), graph.server().owner());
                Session session = Drivers.session(driver, graph)) {
            Result result = session.run(
                    "UNWIND range(1, 10000) AS a UNWIND range(1, 1000) AS b RETURN a, b, 'a text of some thirty characters'");
            Footprint peak = Footprint.of(listener, graph.server());
            long rows = 0;
            while (result.hasNext()) {
                result.next();
                if (++rows % 100_000 == 0) {
                    peak = peak.max(Footprint.of(listener, graph.server()));
                }
            }
            System.out.printf(
                    "%s: at most %s, where a statement may hold %d MB%n",
                    graph.server().host().id(), peak, STATEMENT_MEGABYTES);
            assertThat(rows).isEqualTo(10_000_000);
            assertThat(peak.largestBackendMegabytes()).isBetween(1L, STATEMENT_MEGABYTES);
        }
    }

    @OnBothHosts
    void aStatementCannotFillASmallHeap(TestGraph graph) throws IOException {
        try (ListenerProcess listener = new ListenerProcess(graph.server());
                RawClient client =
                        RawClient.loggedIn(listener.uri(), graph.server().owner())) {
            assertThat(client.run(
                                    graph.name(),
                                    "UNWIND range(1, 100000) AS i RETURN collect(apoc.text.repeat('가', 10000) + i)")
                            .failure())
                    .contains("MB of memory");
        }
    }

    private static void killDuringTransfers(TestHost host, int kills) throws Exception {
        try (OwnCluster own = OwnCluster.start(host);
                ListenerProcess listener = new ListenerProcess(own.server())) {
            TestGraph graph = own.server().newGraph();
            try (Transfers transfers = new Transfers(listener.uri(), graph)) {
                for (int kill = 0; kill < kills; kill++) {
                    transfers.awaitProgress();
                    cutOffInMidCommit(listener, graph);
                    switch (Victim.values()[kill % Victim.values().length]) {
                        case LISTENER -> listener.killAndRestart();
                        case BACKEND -> own.killBackend();
                        case POSTMASTER -> own.killAndRestart();
                    }
                }
                transfers.awaitProgress();
                transfers.stopAndAudit();
            }
        }
    }

    /** Half a transfer, and all of a COMMIT but the end of its framing. */
    private static void cutOffInMidCommit(ListenerProcess listener, TestGraph graph) throws IOException {
        try (RawClient client =
                RawClient.loggedIn(listener.uri(), graph.server().owner())) {
            client.beginWith(graph.name(), Transfers.DEBIT.replace("$from", "0"));
            client.write(new byte[] {0, 2, (byte) 0xB0, RawClient.COMMIT, 0});
        }
    }
}
