package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.Subquery;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.ast.Syntax;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.error.Undefined;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.parse.SourceMap;
import org.ontograph.cypher.result.QueryType;

/** What the check of one statement gathers on its way, and how it words an error. */
final class Findings {
    private record Name(GraphName.Kind kind, String text) {}

    private static final int MOST_NOTIFICATIONS = 20;

    private final SourceMap source;
    private final List<String> graphs;
    private final CypherVersion version;
    private final Map<String, StaticType> parameterTypes;
    private final Set<String> parameters = new LinkedHashSet<>();
    private final List<Notification> notifications;
    private final Map<Name, Syntax> namesRead = new LinkedHashMap<>();
    private final Set<Name> namesWritten = new HashSet<>();
    private int writes;
    private int hiddenNames;

    Findings(ParsedStatement parsed, Map<String, StaticType> parameterTypes) {
        this.parameterTypes = parameterTypes;
        this.source = parsed.source();
        this.graphs = parsed.graphs();
        this.version = parsed.statement().version();
        this.notifications = new ArrayList<>(parsed.notifications());
    }

    CypherVersion version() {
        return version;
    }

    CypherException error(String message, Syntax at) {
        return source.syntaxError(message, at);
    }

    /** Lets errors about a node that the checker made point at the one that it stands for. */
    <T extends Syntax> T placeWith(T node, Syntax written) {
        return source.place(node, source.offset(written));
    }

    CypherException undefinedVariable(String name, Syntax at) {
        return error("Variable `" + name + "` not defined", at)
                .because(Undefined.VARIABLE)
                .as(GqlStatus.VARIABLE_NOT_DEFINED);
    }

    CypherException errorAtVariable(String message, Syntax declaring) {
        return source.error(Status.SYNTAX_ERROR, message, source.variableOffset(declaring));
    }

    void expect(StaticType expected, StaticType actual, Syntax at) {
        if (!actual.mayBe(expected)) {
            throw mismatch(expected, actual, at);
        }
    }

    /** Refuses an EXISTS, COUNT or COLLECT anywhere in the expression. */
    void refuseSubqueries(Expression expression, String place) {
        Expression subquery = Expressions.find(expression, Subquery.class::isInstance);
        if (subquery != null) {
            throw error("Subquery expressions are not allowed in " + place + ".", subquery);
        }
    }

    CypherException mismatch(StaticType expected, StaticType actual, Syntax at) {
        String subject = at instanceof Parameter parameter ? " for parameter '" + parameter.name() + "'" : "";
        return error("Type mismatch" + subject + ": expected " + expected + " but was " + actual, at)
                .as(GqlStatus.TYPE_MISMATCH);
    }

    /** Adds a variable that must be new. */
    void declare(Scope scope, String variable, StaticType type, Syntax at) {
        if (scope.has(variable)) {
            throw errorAtVariable("Variable `" + variable + "` already declared", at)
                    .as(GqlStatus.VARIABLE_ALREADY_DEFINED);
        }
        scope.declare(variable, type);
    }

    /** Adds a pattern's variable, or narrows the type of one that is bound already. */
    void use(Scope scope, String variable, StaticType type, Syntax at) {
        StaticType known = scope.find(variable);
        if (known != null && !known.mayBe(type)) {
            throw errorAtVariable(
                    "Type mismatch: " + variable + " defined with conflicting type " + known + " (expected " + type
                            + ")",
                    at);
        }
        narrow(scope, variable, type);
    }

    /** Only in Cypher 25 does a variable from outside a subquery stay a constant once a pattern names it. */
    void narrow(Scope scope, String variable, StaticType type) {
        if (version == CypherVersion.CYPHER_25) {
            scope.declareOrNarrow(variable, type);
        } else {
            scope.declare(variable, type);
        }
    }

    /** Notes that the statement needs it, and gives its type. */
    StaticType parameter(String name) {
        parameters.add(name);
        return parameterTypes.getOrDefault(name, StaticType.ANY);
    }

    void deprecated(String description, Syntax at) {
        addOnce(Notification.deprecation(description, source.position(at)));
    }

    /** Neo4j 5 has a "now" in the description, and clients match on it. */
    void deprecatedImports(String equivalent, Syntax at) {
        String words = "CALL subquery without a variable scope clause is %sdeprecated. Use CALL (%s) { ... }";
        String description = words.formatted(version == CypherVersion.CYPHER_5 ? "now " : "", equivalent);
        addOnce(Notification.deprecation(words.formatted("", equivalent), description, source.position(at)));
    }

    void deprecatedFunction(String name, Syntax at) {
        addOnce(Notification.deprecatedFunction(name, source.position(at)));
    }

    private void addOnce(Notification notification) {
        if (notifications.size() < MOST_NOTIFICATIONS
                && notifications.stream().noneMatch(known -> known.description().equals(notification.description()))) {
            notifications.add(notification);
        }
    }

    void advise(Advice advice, String subject, Syntax at) {
        if (notifications.size() < MOST_NOTIFICATIONS) {
            notifications.add(advice.about(subject, source.position(at)));
        }
    }

    void reads(GraphName.Kind kind, String name, Syntax at) {
        namesRead.putIfAbsent(new Name(kind, name), at);
    }

    void writes(GraphName.Kind kind, String name) {
        namesWritten.add(new Name(kind, name));
    }

    /** A name for something that the checker adds. No variable in a statement starts with spaces unless it is quoted. */
    String hiddenName(String hint) {
        return "  " + hint + hiddenNames++;
    }

    Item hiddenItem(String hint, Expression value) {
        return new Item(value, hiddenName(hint), true);
    }

    void countWrite() {
        writes++;
    }

    /** How many clauses that change something were met so far. */
    int writeCount() {
        return writes;
    }

    CheckedStatement conclude(Statement statement, List<String> columns) {
        List<GraphName> names = new ArrayList<>();
        namesRead.forEach((name, at) -> {
            if (!namesWritten.contains(name)) {
                names.add(new GraphName(name.kind(), name.text(), source.position(at)));
            }
        });
        QueryType type = writes == 0 ? QueryType.READ : columns.isEmpty() ? QueryType.WRITE : QueryType.READ_WRITE;
        return new CheckedStatement(statement, columns, type, parameters, notifications, names, graphs);
    }
}
