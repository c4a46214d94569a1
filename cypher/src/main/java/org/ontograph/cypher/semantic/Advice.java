package org.ontograph.cypher.semantic;

import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Position;

/** The notifications about a statement that is valid, but probably not what was meant. */
enum Advice {
    CARTESIAN_PRODUCT(
            "CartesianProduct",
            "03N90",
            Notification.Severity.INFORMATION,
            "PERFORMANCE",
            "This query builds a cartesian product between disconnected patterns.",
            "The patterns of this MATCH share no variable, so each match of one is paired with each match of the other,"
                    + " which may be slow. Connect them with a relationship if that was not meant. Identifiers: "),
    REPEATED_RELATIONSHIP(
            "RepeatedRelationshipReference",
            "01N63",
            Notification.Severity.WARNING,
            "GENERIC",
            "The query returns no results because a relationship variable is bound more than once.",
            "One MATCH never uses a relationship twice, so give each step a variable of its own. Identifier: "),
    UNSATISFIABLE_TYPES(
            "UnsatisfiableRelationshipTypeExpression",
            "01N61",
            Notification.Severity.WARNING,
            "GENERIC",
            "The query contains a relationship type expression that cannot be satisfied.",
            "A relationship has exactly one type, so none fits this. Write | between alternatives. Expression: "),
    SHADOWED_VARIABLE(
            "SubqueryVariableShadowing",
            "03N60",
            Notification.Severity.INFORMATION,
            "GENERIC",
            "A variable in a subquery shadows a variable of the outer query.",
            "The subquery does not import this variable, so the name stands for something new there. Import it with"
                    + " CALL (name) { ... } if the outer one was meant. Identifier: ");

    private final String code;
    private final String gqlStatus;
    private final Notification.Severity severity;
    private final String category;
    private final String title;
    private final String description;

    Advice(
            String code,
            String gqlStatus,
            Notification.Severity severity,
            String category,
            String title,
            String description) {
        this.code = "Neo.ClientNotification.Statement." + code;
        this.gqlStatus = gqlStatus;
        this.severity = severity;
        this.category = category;
        this.title = title;
        this.description = description;
    }

    Notification about(String variables, Position position) {
        return new Notification(code, gqlStatus, title, description + variables, severity, category, position);
    }
}
