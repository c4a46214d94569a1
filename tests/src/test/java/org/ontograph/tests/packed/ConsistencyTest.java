package org.ontograph.tests.packed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.listener.OwnCluster;

/** The packed graph never differs from the tables, whatever is written and whatever befalls its files or its server. */
class ConsistencyTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int ROUNDS = Integer.getInteger("ontograph.rounds", 6);
    private static final int TRANSACTIONS = 3;

    private enum Fault {
        NONE,
        DELETED,
        TRUNCATED,
        OVERWRITTEN,
        SWAPPED,
        /** No file is written for some seconds after it. */
        UNWRITABLE
    }

    @OnBothHosts
    void underConcurrentWritesAndDamagedFiles(TestHost host) throws IOException {
        try (OwnCluster own = OwnCluster.start(host);
                Site site = new Site(own, host);
                Auditor writing = site.connect(own.cluster());
                Auditor mixed = site.connect(own.cluster());
                Auditor reading = site.connect(own.cluster())) {
            Random random = new Random(SEED);
            RandomWriter writer = new RandomWriter(writing, random.nextLong());
            RandomWriter checkingWriter = new RandomWriter(mixed, random.nextLong());
            writer.fill();
            reading.audit("at the start");
            for (int round = 0; round < ROUNDS; round++) {
                String step = "seed " + SEED + ", round " + round;
                String mode = random.nextInt(3) == 0 ? "on" : "eager";
                CompletableFuture<Void> audits = CompletableFuture.allOf(
                        repeat(() -> reading.audit(step)),
                        repeat(() -> checkingWriter.transact("REPEATABLE READ", () -> mixed.assertAgree(mode, step))));
                while (!audits.isDone()) {
                    writer.transact("READ COMMITTED", () -> LockSupport.parkNanos(2_000_000));
                }
                audits.join();
                reading.audit(step);
                if (round < Fault.values().length) {
                    assertThat(site.files(own.cluster())).isNotEmpty();
                }
                Fault fault = Fault.values()[round % Fault.values().length];
                inflict(fault, site.files(own.cluster()), random);
                reading.audit(step + ", " + fault);
                if (fault == Fault.UNWRITABLE) {
                    site.clear(own.cluster());
                }
                if (round % 3 == 2) {
                    try (Auditor newcomer = site.connect(own.cluster())) {
                        newcomer.audit(step + ", on a new connection");
                    }
                }
            }
            assertThat(own.cluster().log()).content().doesNotContain("terminated by signal");
        }
    }

    @OnBothHosts
    void afterACrashOnAStandbyAndAfterAFailover(TestHost host) throws IOException {
        try (OwnCluster own = OwnCluster.start(host);
                Site site = new Site(own, host)) {
            try (Auditor before = site.connect(own.cluster())) {
                new RandomWriter(before, SEED).fill();
                before.audit("at the start");
                // The crash may take this commit back, and give its id to another.
                before.client().sql("SET synchronous_commit = off");
                before.cypher("MATCH (n:A) SET n.k = 5", 0);
                before.audit("before the crash");
            }
            own.killAndRestart();
            Cluster standby = own.startStandby();
            try (Auditor primary = site.connect(own.cluster());
                    Auditor slow = site.connect(own.cluster());
                    Auditor replica = site.connect(standby)) {
                RandomWriter writer = new RandomWriter(primary, SEED);
                slow.client().sql("BEGIN; INSERT INTO node (labels, properties) VALUES ('{A}', '{\"k\": 4}')");
                for (int round = 0; round < ROUNDS; round++) {
                    writer.transact("READ COMMITTED", () -> {});
                    primary.audit("after the crash");
                    replica.audit("on the standby");
                }
                slow.client().sql("COMMIT");
                String written = primary.client().value("SELECT pg_current_wal_flush_lsn()");
                Eventually.holds("the standby has caught up", () -> !replica.client()
                        .sql("SELECT WHERE pg_last_wal_replay_lsn() >= ?::pg_lsn", written)
                        .isEmpty());
                replica.audit("after an old transaction's commit");
                assertThat(site.files(standby)).isNotEmpty();

                SqlClient.once(standby.superuser(), "SELECT pg_promote()");
                RandomWriter rival = new RandomWriter(replica, SEED + 1);
                for (int round = 0; round < TRANSACTIONS; round++) {
                    writer.transact("READ COMMITTED", () -> {});
                    rival.transact("READ COMMITTED", () -> {});
                    primary.audit("on the old primary");
                    replica.audit("on the new primary");
                }
            }
            assertThat(site.files(own.cluster())).isNotEmpty();
            site.drop();
            if (host == TestHost.PLJAVA) {
                assertThat(site.files(own.cluster())).isEmpty();
            }
        }
    }

    private static CompletableFuture<Void> repeat(Runnable work) {
        return CompletableFuture.runAsync(
                () -> IntStream.range(0, TRANSACTIONS).forEach(time -> work.run()), task -> new Thread(task).start());
    }

    private static void inflict(Fault fault, List<Path> files, Random random) throws IOException {
        for (Path file : files) {
            switch (random.nextBoolean() || fault == Fault.UNWRITABLE ? fault : Fault.NONE) {
                case DELETED, UNWRITABLE -> Files.delete(file);
                case TRUNCATED -> {
                    try (RandomAccessFile opened = new RandomAccessFile(file.toFile(), "rw")) {
                        opened.setLength(opened.length() / 2);
                    }
                }
                case OVERWRITTEN -> {
                    try (RandomAccessFile opened = new RandomAccessFile(file.toFile(), "rw")) {
                        opened.seek(random.nextLong(opened.length() + 1));
                        opened.writeLong(random.nextLong());
                    }
                }
                case SWAPPED -> Files.write(file, Files.readAllBytes(files.get(random.nextInt(files.size()))));
                case NONE -> {}
            }
            if (fault == Fault.UNWRITABLE) {
                Files.createDirectory(file);
            }
        }
        // The system tells of a change through another thread.
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
    }
}
