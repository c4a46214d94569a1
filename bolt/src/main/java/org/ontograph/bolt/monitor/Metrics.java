package org.ontograph.bolt.monitor;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.LongSupplier;
import org.ontograph.cypher.error.Status;

/** A listener's counts, in Prometheus's text format. No label holds anything that a client chose. */
public final class Metrics {
    private static final double[] BUCKET_SECONDS = {
        0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, Double.POSITIVE_INFINITY
    };

    public enum Event {
        CONNECTION_REFUSED("connections_refused", "Connections closed because the listener was full."),
        LOGIN("logins", "Logins that succeeded."),
        LOGIN_FAILED("logins_failed", "Logins that were refused."),
        BACKEND_STARTED("backends_started", "Backends started for the pools."),
        STANDBY_TRANSACTION("standby_transactions", "Read transactions that a standby served.");

        private final String metric;
        private final String help;

        Event(String metric, String help) {
            this.metric = metric;
            this.help = help;
        }
    }

    private record Gauge(String name, String help, LongSupplier value) {}

    private final AtomicLongArray events = new AtomicLongArray(Event.values().length);
    private final AtomicLongArray failures = new AtomicLongArray(Status.values().length);
    private final AtomicLongArray durations = new AtomicLongArray(BUCKET_SECONDS.length);
    private final DoubleAdder totalSeconds = new DoubleAdder();
    private final List<Gauge> gauges = new CopyOnWriteArrayList<>();

    public Metrics() {
        Runtime runtime = Runtime.getRuntime();
        gauge("heap_bytes", "The listener's heap in use.", () -> runtime.totalMemory() - runtime.freeMemory());
    }

    public void gauge(String name, String help, LongSupplier value) {
        gauges.add(new Gauge(name, help, value));
    }

    public void count(Event event) {
        events.incrementAndGet(event.ordinal());
    }

    public void countFailure(Status status) {
        failures.incrementAndGet(status.ordinal());
    }

    public void countStatement(Duration duration) {
        double seconds = duration.toNanos() / 1e9;
        int bucket = 0;
        while (seconds > BUCKET_SECONDS[bucket]) {
            bucket++;
        }
        durations.incrementAndGet(bucket);
        totalSeconds.add(seconds);
    }

    String render() {
        StringBuilder page = new StringBuilder();
        for (Gauge gauge : gauges) {
            declare(page, gauge.name, "gauge", gauge.help);
            sample(page, gauge.name, gauge.value.getAsLong());
        }
        for (Event event : Event.values()) {
            declare(page, event.metric + "_total", "counter", event.help);
            sample(page, event.metric + "_total", events.get(event.ordinal()));
        }
        declare(page, "failures_total", "counter", "Failures sent to clients, by status code.");
        for (Status status : Status.values()) {
            if (failures.get(status.ordinal()) > 0) {
                sample(page, "failures_total{code=\"" + status.code() + "\"}", failures.get(status.ordinal()));
            }
        }
        declare(page, "statement_seconds", "histogram", "Time from a statement's start to its last row.");
        long count = 0;
        for (int bucket = 0; bucket < BUCKET_SECONDS.length; bucket++) {
            count += durations.get(bucket);
            double bound = BUCKET_SECONDS[bucket];
            sample(
                    page,
                    "statement_seconds_bucket{le=\""
                            + (Double.isFinite(bound)
                                    ? BigDecimal.valueOf(bound)
                                            .stripTrailingZeros()
                                            .toPlainString()
                                    : "+Inf")
                            + "\"}",
                    count);
        }
        sample(page, "statement_seconds_sum", totalSeconds.sum());
        sample(page, "statement_seconds_count", count);
        return page.toString();
    }

    private static void declare(StringBuilder page, String name, String type, String help) {
        page.append("# HELP ontograph_" + name + " " + help + "\n# TYPE ontograph_" + name + " " + type + "\n");
    }

    private static void sample(StringBuilder page, String name, Number value) {
        page.append("ontograph_" + name + " " + value + "\n");
    }
}
