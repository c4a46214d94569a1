package org.ontograph.bolt.message;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Position;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** Words the end of a statement for a version of Bolt. */
public final class SummaryMetadata {
    private static final Value SUCCESSFUL = outcome("00000", "note: successful completion");
    private static final Value OMITTED_RESULT = outcome("00001", "note: successful completion - omitted result");
    private static final Value NO_DATA = outcome("02000", "note: no data");

    /** What a statement gave. */
    public enum Yield {
        NO_COLUMNS,
        NO_ROWS,
        ROWS
    }

    private SummaryMetadata() {}

    public static Metadata of(Result.Summary summary, Yield given, NotificationFilter filter, BoltVersion version) {
        Metadata metadata = new Metadata();
        if (summary.counters().containsUpdates()) {
            metadata.with("stats", stats(summary.counters()));
        }
        MapValue plan = summary.plan();
        if (plan != null) {
            metadata.with(summary.profiled() ? "profile" : "plan", plan);
        }
        List<Notification> notifications = new ArrayList<>(summary.notifications());
        notifications.removeIf(notification -> !filter.admits(notification));
        if (version.hasGqlStatuses()) {
            metadata.with(
                    "statuses",
                    statuses(notifications, plan != null && !summary.profiled() ? Yield.NO_COLUMNS : given));
        } else if (!notifications.isEmpty()) {
            metadata.with(
                    "notifications",
                    new ListValue(
                            notifications.stream().map(SummaryMetadata::legacy).toList()));
        }
        return metadata;
    }

    private static Value stats(Counters counters) {
        boolean system = counters.get(Counters.Counter.SYSTEM_UPDATES) > 0;
        Metadata stats =
                new Metadata().with(system ? "contains-system-updates" : "contains-updates", BooleanValue.TRUE);
        for (Counters.Counter counter : Counters.Counter.values()) {
            if (counters.get(counter) != 0) {
                stats.with(counter.key(), counters.get(counter));
            }
        }
        return stats.toValue();
    }

    /** In GQL's order of precedence: no data, warnings, success, information. */
    private static Value statuses(List<Notification> notifications, Yield given) {
        List<Value> statuses = new ArrayList<>();
        if (given == Yield.NO_ROWS) {
            statuses.add(NO_DATA);
        }
        addStatuses(notifications, Notification.Severity.WARNING, statuses);
        if (given != Yield.NO_ROWS) {
            statuses.add(given == Yield.ROWS ? SUCCESSFUL : OMITTED_RESULT);
        }
        addStatuses(notifications, Notification.Severity.INFORMATION, statuses);
        return new ListValue(statuses);
    }

    private static void addStatuses(
            List<Notification> notifications, Notification.Severity severity, List<Value> statuses) {
        for (Notification notification : notifications) {
            if (notification.severity() == severity) {
                statuses.add(status(notification));
            }
        }
    }

    private static Value status(Notification notification) {
        Metadata diagnostics = new Metadata()
                .with("_classification", notification.category())
                .with("_severity", notification.severity().name());
        String prefix = notification.severity() == Notification.Severity.WARNING ? "warn: " : "info: ";
        return texts(notification)
                .with("gql_status", notification.gqlStatus())
                .with("status_description", prefix + notification.gqlText())
                .with("neo4j_code", notification.code())
                .with("diagnostic_record", withPosition(diagnostics, "_position", notification))
                .toValue();
    }

    private static Value legacy(Notification notification) {
        Metadata metadata = texts(notification)
                .with("code", notification.code())
                .with("severity", notification.severity().name())
                .with("category", notification.category());
        return withPosition(metadata, "position", notification);
    }

    private static Metadata texts(Notification notification) {
        return new Metadata().with("title", notification.title()).with("description", notification.description());
    }

    private static Value withPosition(Metadata metadata, String key, Notification notification) {
        Position position = notification.position();
        if (position != null) {
            metadata.with(key, position);
        }
        return metadata.toValue();
    }

    private static Value outcome(String status, String description) {
        return new Metadata()
                .with("gql_status", status)
                .with("status_description", description)
                .toValue();
    }
}
