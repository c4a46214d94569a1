package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.ontograph.cypher.error.Notification;

/** Warns of labels, types and property keys that the graph does not have, and names the nearest that it has. */
public final class UnknownNames {
    /** The names in use in a graph. */
    public interface Vocabulary {
        boolean contains(GraphName.Kind kind, String name);

        /** Asked only after a name was found missing. */
        Collection<String> names(GraphName.Kind kind);
    }

    private static final int MOST_LISTED = 20;

    private UnknownNames() {}

    /** The nearest names, or else all where they are few, as a sentence with its leading space. */
    public static String advice(String name, Collection<String> known) {
        return advice(name, known, "The graph");
    }

    /** @param holder what has the known names, as the subject of a sentence */
    public static String advice(String name, Collection<String> known, String holder) {
        String suggestion = NearestNames.suggestion(name, known);
        return suggestion.isEmpty() && !known.isEmpty() && known.size() <= MOST_LISTED
                ? " " + holder + " has `" + String.join("`, `", known) + "`."
                : suggestion;
    }

    public static List<Notification> notifications(CheckedStatement statement, Vocabulary vocabulary) {
        List<Notification> notifications = new ArrayList<>();
        for (GraphName used : statement.namesRead()) {
            if (!vocabulary.contains(used.kind(), used.name())) {
                notifications.add(warning(used, advice(used.name(), vocabulary.names(used.kind()))));
            }
        }
        return notifications;
    }

    private static Notification warning(GraphName used, String suggestion) {
        return switch (used.kind()) {
            case LABEL -> warning(used, "UnknownLabelWarning", "01N50", "label", suggestion);
            case RELATIONSHIP_TYPE ->
                warning(used, "UnknownRelationshipTypeWarning", "01N51", "relationship type", suggestion);
            case PROPERTY_KEY -> warning(used, "UnknownPropertyKeyWarning", "01N52", "property key", suggestion);
        };
    }

    private static Notification warning(GraphName used, String code, String gqlStatus, String noun, String suggestion) {
        return new Notification(
                "Neo.ClientNotification.Statement." + code,
                gqlStatus,
                "The provided " + noun + " is not in the database.",
                "The " + noun + " `" + used.name() + "` does not exist." + suggestion,
                Notification.Severity.WARNING,
                "UNRECOGNIZED",
                used.position());
    }
}
