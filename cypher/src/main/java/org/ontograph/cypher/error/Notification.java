package org.ontograph.cypher.error;

import org.jspecify.annotations.Nullable;

/** Advice about a statement that ran, in the terms of Neo4j's notifications and GQL statuses. */
public record Notification(
        String code,
        String gqlStatus,
        String gqlText,
        String title,
        String description,
        Severity severity,
        String category,
        @Nullable Position position) {
    public enum Severity {
        INFORMATION,
        WARNING
    }

    /** One that is worded the same under its GQL status. */
    public Notification(
            String code,
            String gqlStatus,
            String title,
            String description,
            Severity severity,
            String category,
            @Nullable Position position) {
        this(code, gqlStatus, description, title, description, severity, category, position);
    }

    public static Notification deprecation(String description, Position position) {
        return deprecation(description, description, position);
    }

    /** One whose description is worded otherwise than its GQL status. */
    public static Notification deprecation(String gqlText, String description, Position position) {
        return deprecation("01N00", "feature deprecated. " + gqlText, description, position);
    }

    /** Spring Data Neo4j knows this one by its words, and logs it on every query otherwise. */
    public static Notification deprecatedFunction(String name, Position position) {
        return deprecation(
                "01N02",
                "feature deprecated without replacement. " + name
                        + " is deprecated and will be removed without a replacement.",
                "The query used a deprecated function: `" + name + "`.",
                position);
    }

    private static Notification deprecation(String gqlStatus, String gqlText, String description, Position position) {
        return new Notification(
                "Neo.ClientNotification.Statement.FeatureDeprecationWarning",
                gqlStatus,
                gqlText,
                "This feature is deprecated and will be removed in future versions.",
                description,
                Severity.WARNING,
                "DEPRECATION",
                position);
    }
}
