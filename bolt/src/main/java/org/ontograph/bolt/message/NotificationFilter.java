package org.ontograph.bolt.message;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Notification;

/** Which notifications a client wants. What a transaction leaves open, its connection decides. */
public record NotificationFilter(@Nullable String minimumSeverity, @Nullable List<String> disabledCategories) {
    public static final NotificationFilter NONE = new NotificationFilter(null, null);

    static NotificationFilter of(Fields fields) {
        return new NotificationFilter(
                fields.string("notifications_minimum_severity").orElse(null),
                fields.strings("notifications_disabled_classifications")
                        .or(() -> fields.strings("notifications_disabled_categories"))
                        .orElse(null));
    }

    public NotificationFilter orElse(NotificationFilter defaults) {
        return new NotificationFilter(
                minimumSeverity == null ? defaults.minimumSeverity : minimumSeverity,
                disabledCategories == null ? defaults.disabledCategories : disabledCategories);
    }

    boolean admits(Notification notification) {
        boolean severeEnough = minimumSeverity == null
                || switch (minimumSeverity) {
                    case "OFF" -> false;
                    case "WARNING" -> notification.severity() == Notification.Severity.WARNING;
                    default -> true;
                };
        return severeEnough && (disabledCategories == null || !disabledCategories.contains(notification.category()));
    }
}
