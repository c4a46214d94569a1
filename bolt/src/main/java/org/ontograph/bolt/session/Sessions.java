package org.ontograph.bolt.session;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.ontograph.bolt.backend.Backends;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.bolt.monitor.Metrics;
import org.ontograph.bolt.monitor.QueryLog;
import org.ontograph.bolt.support.Workers;

/** All of a listener's sessions, and what they share. */
public final class Sessions {
    private static final Duration TICK = Duration.ofMillis(50);
    private static final Duration ROLLBACK_TIME = Duration.ofSeconds(5);

    private final Services services;
    private final Services requestServices;
    private final Set<Mailbox> open = ConcurrentHashMap.newKeySet();
    private final AtomicLong opened = new AtomicLong();
    private volatile boolean draining;

    public Sessions(SessionSettings config, Backends backends, Workers workers, Metrics metrics, QueryLog queryLog) {
        services = new Services(
                config,
                backends,
                workers,
                metrics,
                queryLog,
                new StatementProfiles(),
                new KnownDatabases(),
                new LoginThrottle(System::nanoTime),
                credentials -> backends.logIn(credentials, config.server().homeGraph()),
                () -> open.stream().flatMap(mailbox -> mailbox.transaction().stream()));
        requestServices = services.withLogins(new RecentLogins(services.logins()));
        metrics.gauge("connections", "Open Bolt connections.", open::size);
        metrics.gauge("transactions", "Open transactions.", () -> services.transactions()
                .get()
                .count());
        workers.every(TICK, () -> open.forEach(mailbox -> mailbox.tick(draining)));
    }

    public Mailbox open(Peer peer, BoltVersion version) {
        return open("bolt-", peer, version, services);
    }

    /** A session for an HTTP request. Each logs in anew, so PostgreSQL is not asked about every one. */
    public Mailbox openForRequest(Peer peer, BoltVersion version) {
        return open("http-", peer, version, requestServices);
    }

    private Mailbox open(String prefix, Peer peer, BoltVersion version, Services used) {
        Mailbox mailbox = new Mailbox(
                new Session(prefix + opened.incrementAndGet(), peer, version, used),
                peer,
                services.workers(),
                this::closed);
        open.add(mailbox);
        return mailbox;
    }

    /** Closes each session when it has no transaction; after a timeout, whatever it has. */
    public void drain(Duration timeout) {
        draining = true;
        open.forEach(mailbox -> mailbox.tick(true));
        awaitNone(timeout);
        open.forEach(Mailbox::disconnect);
        awaitNone(ROLLBACK_TIME);
    }

    private synchronized void closed(Mailbox mailbox) {
        open.remove(mailbox);
        notifyAll();
    }

    private synchronized void awaitNone(Duration timeout) {
        long deadline = System.nanoTime() + timeout.toNanos();
        try {
            while (!open.isEmpty() && System.nanoTime() - deadline < 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
