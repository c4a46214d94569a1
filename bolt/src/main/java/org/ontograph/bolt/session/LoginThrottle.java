package org.ontograph.bolt.session;

import java.net.InetAddress;
import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.store.cache.LruCache;

/** Slows the guessing of passwords: after a run of wrong ones, an address must wait before each further try. */
final class LoginThrottle {
    static final int FAILURES_PER_ROLE = 5;
    static final int FAILURES_PER_ADDRESS = 100;
    static final Duration PAUSE = Duration.ofSeconds(5);
    private static final Duration MEMORY = Duration.ofMinutes(1);
    private static final int MAX_ENTRIES = 10_000;

    /** The role is null in the count for all roles. Only its hash is kept, since the client chooses its length. */
    private record Key(InetAddress address, @Nullable Integer roleHash) {}

    private record Failures(int count, long lastAt) {}

    private final LongSupplier nanoClock;
    private final LruCache<Key, Failures> failures = new LruCache<>(MAX_ENTRIES);

    LoginThrottle(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    <T> T attempt(InetAddress address, String role, Supplier<T> logIn) {
        Key ofRole = new Key(address, role.hashCode());
        Key ofAddress = new Key(address, null);
        if (mustWait(ofRole, FAILURES_PER_ROLE) || mustWait(ofAddress, FAILURES_PER_ADDRESS)) {
            throw Status.AUTHENTICATION_RATE_LIMIT.exception(
                    "Too many logins have failed. Try again in " + PAUSE.toSeconds() + " seconds.");
        }
        try {
            T login = logIn.get();
            forget(ofRole);
            return login;
        } catch (CypherException e) {
            if (e.status() == Status.UNAUTHORIZED) {
                count(ofRole);
                count(ofAddress);
            }
            throw e;
        }
    }

    private synchronized boolean mustWait(Key key, int limit) {
        return countWithin(key, PAUSE) >= limit;
    }

    private synchronized void count(Key key) {
        failures.put(key, new Failures(countWithin(key, MEMORY) + 1, nanoClock.getAsLong()));
    }

    private synchronized void forget(Key key) {
        failures.remove(key);
    }

    private int countWithin(Key key, Duration time) {
        Failures known = failures.get(key);
        return known != null && nanoClock.getAsLong() - known.lastAt < time.toNanos() ? known.count : 0;
    }
}
