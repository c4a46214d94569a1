package org.ontograph.bolt.session;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ontograph.bolt.backend.Backends;
import org.ontograph.bolt.backend.Credentials;
import org.ontograph.bolt.backend.Identity;
import org.ontograph.bolt.monitor.Metrics;
import org.ontograph.bolt.monitor.QueryLog;
import org.ontograph.bolt.support.Workers;

/** What every session of a listener uses. */
record Services(
        SessionSettings config,
        Backends backends,
        Workers workers,
        Metrics metrics,
        QueryLog queryLog,
        StatementProfiles profiles,
        KnownDatabases databases,
        LoginThrottle throttle,
        Function<Credentials, Identity> logins,
        Supplier<Stream<Transaction>> transactions) {
    Services withLogins(Function<Credentials, Identity> other) {
        return new Services(
                config, backends, workers, metrics, queryLog, profiles, databases, throttle, other, transactions);
    }
}
