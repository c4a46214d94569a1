package org.ontograph.bolt.session;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ontograph.bolt.backend.Backends;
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
        Supplier<Stream<Transaction>> transactions) {}
