package org.ontograph.bolt.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.time.Duration;
import java.util.function.Function;
import org.ontograph.bolt.backend.Credentials;
import org.ontograph.bolt.backend.Identity;
import org.ontograph.bolt.support.Secret;
import org.ontograph.store.cache.LruCache;

/** Trusts a password for a moment after PostgreSQL has accepted it, since each check costs a new connection. */
final class RecentLogins implements Function<Credentials, Identity> {
    private static final Duration TRUST = Duration.ofSeconds(1);
    private static final int MAX_ROLES = 1000;

    private record Login(Secret password, Identity identity, long checkedAt) {}

    private final Function<Credentials, Identity> check;
    private final LruCache<String, Login> byRole = new LruCache<>(MAX_ROLES);

    RecentLogins(Function<Credentials, Identity> check) {
        this.check = check;
    }

    @Override
    public Identity apply(Credentials credentials) {
        long now = System.nanoTime();
        Login recent = byRole.get(credentials.role());
        if (recent != null
                && now - recent.checkedAt < TRUST.toNanos()
                && MessageDigest.isEqual(
                        credentials.password().value().getBytes(UTF_8),
                        recent.password.value().getBytes(UTF_8))) {
            return recent.identity;
        }
        Identity identity = check.apply(credentials);
        byRole.put(credentials.role(), new Login(credentials.password(), identity, now));
        return identity;
    }
}
