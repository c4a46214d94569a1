package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.listener.RawClient.BEGIN;
import static org.ontograph.tests.listener.RawClient.COMMIT;

import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import org.ontograph.bolt.BoltListener;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class SmallReadTest {
    private static final int TRANSACTIONS = 200;

    @OnBothHosts
    void aSmallReadTakesOneRoundTripAndLeavesNoTransactionOpen(TestGraph graph) throws IOException {
        try (Relay relay = new Relay(graph.server());
                BoltListener listener = relay.startListener();
                RawClient client =
                        RawClient.loggedIn(listener.uri(), graph.server().owner())) {
            // The heartbeat, and a pause between two transactions, each add a few.
            assertThat(meanRoundTrips(relay, client, 3, each -> each.run(graph.name(), "RETURN 1")
                            .pullAll()))
                    .as("auto-commit")
                    .isLessThan(1.5);
            for (String mode : new String[] {"r", "w"}) {
                assertThat(meanRoundTrips(
                                relay, client, 5, each -> each.add(BEGIN, Map.of("db", graph.name(), "mode", mode))
                                        .run(graph.name(), "RETURN 2")
                                        .pullAll()
                                        .add(COMMIT)))
                        .as("explicit, in mode " + mode)
                        .isLessThan(1.5);
            }
            Eventually.holds("the last one has ended", () -> new Activity(graph.server())
                    .pids("state = 'idle in transaction'")
                    .isEmpty());
        }
    }

    private static double meanRoundTrips(Relay relay, RawClient client, int replies, Consumer<RawClient> transaction)
            throws IOException {
        int before = relay.roundTrips();
        for (int i = 0; i < TRANSACTIONS; i++) {
            transaction.accept(client);
        }
        for (int i = 0; i < TRANSACTIONS * replies; i++) {
            assertThat(client.receive().tag()).isIn(RawClient.SUCCESS, RawClient.RECORD);
        }
        return (relay.roundTrips() - before) / (double) TRANSACTIONS;
    }
}
