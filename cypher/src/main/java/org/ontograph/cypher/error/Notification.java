package org.ontograph.cypher.error;

import org.jspecify.annotations.Nullable;

/** Advice about a statement that ran, in the terms of Neo4j's notifications and GQL statuses. */
public record Notification(
        String code,
        String gqlStatus,
        String title,
        String description,
        Severity severity,
        String category,
        @Nullable Position position) {
    public enum Severity {
        INFORMATION,
        WARNING
    }

    public static Notification deprecation(String description, Position position) {
        return new Notification(
                "Neo.ClientNotification.Statement.FeatureDeprecationWarning",
                "01N00",
                "This feature is deprecated and will be removed in future versions.",
                description,
                Severity.WARNING,
                "DEPRECATION",
                position);
    }
}
