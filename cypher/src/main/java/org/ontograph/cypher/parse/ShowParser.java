package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.RunCommand;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Clause.YieldItem;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.Command.FunctionOrigin;
import org.ontograph.cypher.ast.Command.ShowCurrentUser;
import org.ontograph.cypher.ast.Command.ShowDatabases;
import org.ontograph.cypher.ast.Command.ShowFunctions;
import org.ontograph.cypher.ast.Command.ShowProcedures;
import org.ontograph.cypher.ast.Command.ShowRoles;
import org.ontograph.cypher.ast.Command.ShowSettings;
import org.ontograph.cypher.ast.Command.ShowTransactions;
import org.ontograph.cypher.ast.Command.ShowUsers;
import org.ontograph.cypher.ast.Command.TerminateTransactions;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.value.IntegerValue;

/** Reads a SHOW or a TERMINATE as its command, followed by the clauses that its YIELD and WHERE stand for. */
final class ShowParser extends Parser {
    private static final Set<String> UNSUPPORTED =
            Set.of("ALIAS", "ALIASES", "AUTH", "PRIVILEGE", "PRIVILEGES", "SERVER", "SERVERS", "SUPPORTED");
    private static final Set<String> ROLES = Set.of("ROLE", "ROLES");
    private static final Set<String> USERS = Set.of("USER", "USERS");

    private final Token verb;
    private final Token second;

    ShowParser(Reading reading) {
        super(reading);
        verb = in.peek();
        second = in.peek(1);
    }

    /** Whether it shows users, rights or servers, which no other clause may stand beside. */
    boolean atAdministration() {
        String subject = (second.is("ALL") || second.is("POPULATED") ? in.peek(2) : second).key();
        return UNSUPPORTED.contains(subject)
                || ROLES.contains(subject)
                || (USERS.contains(second.key()) && !in.peek(2).is("DEFINED"));
    }

    List<Clause> administration() {
        in.expect("SHOW");
        boolean populated = !in.accept("ALL") && in.accept("POPULATED");
        boolean ofRoles = in.atAny(ROLES);
        boolean isSupported = !UNSUPPORTED.contains(in.next().key());
        boolean withUsers =
                ofRoles && in.at("WITH") && USERS.contains(in.peek(1).key());
        if (withUsers) {
            in.expect("WITH");
            in.next();
        }
        if (!isSupported || (!in.at("YIELD") && !in.at("WHERE") && (in.peek().isName() || in.at("$")))) {
            throw CommandParser.unsupported(verb, second);
        }
        boolean verbose = isVerbose();
        List<Clause> clauses = new ArrayList<>(
                withEnding(ofRoles ? new ShowRoles(populated, withUsers, verbose) : new ShowUsers(verbose), true));
        if (verbose && in.at("RETURN")) {
            clauses.add(new ClauseParser(reading).returnClause());
        }
        return clauses;
    }

    /** @param isFirst whether no clause stands before it */
    List<Clause> amongClauses(boolean isFirst) {
        if (in.next().is("SHOW")) {
            return withEnding(shown(), isFirst);
        }
        in.expectEither("TRANSACTION", "TRANSACTIONS");
        return withEnding(new TerminateTransactions(ids()), isFirst);
    }

    private Command shown() {
        if (in.acceptEither("PROCEDURE", "PROCEDURES")) {
            skipExecutableBy();
            return new ShowProcedures(isVerbose());
        } else if (in.acceptEither("TRANSACTION", "TRANSACTIONS")) {
            return new ShowTransactions(optionalIds(), reading.version(), isVerbose());
        } else if (in.acceptEither("SETTING", "SETTINGS")) {
            return new ShowSettings(optionalIds(), isVerbose());
        } else if (in.acceptPhrase("DEFAULT", "DATABASE") || in.acceptPhrase("HOME", "DATABASE")) {
            return new ShowDatabases(nothing(), true, isVerbose());
        } else if (in.acceptEither("DATABASE", "DATABASES")) {
            boolean isNamed = (in.peek().isName() || in.at("$")) && in.choose(Ambiguity.OPTIONAL_PART, true);
            return new ShowDatabases(
                    isNamed ? new CommandParser(reading).databaseName() : nothing(), false, isVerbose());
        } else if (in.accept("CURRENT")) {
            if (in.acceptPhrase("GRAPH", "TYPE")) {
                throw CommandParser.unsupported(verb, second);
            }
            in.expect("USER");
            return new ShowCurrentUser(isVerbose());
        } else if (in.acceptPhrase("BUILT", "IN")) {
            return functions(FunctionOrigin.BUILT_IN);
        } else if (in.acceptPhrase("USER", "DEFINED")) {
            return functions(FunctionOrigin.USER_DEFINED);
        }
        boolean all = in.accept("ALL");
        return in.at("FUNCTION") || in.at("FUNCTIONS")
                ? functions(FunctionOrigin.ALL)
                : new SchemaCommandParser(reading).shown(all);
    }

    private Command functions(FunctionOrigin origin) {
        in.expectEither("FUNCTION", "FUNCTIONS");
        skipExecutableBy();
        return new ShowFunctions(origin, isVerbose());
    }

    /** Every role may run all routines. */
    private void skipExecutableBy() {
        if (in.accept("EXECUTABLE") && in.accept("BY")) {
            if (in.at("CURRENT", "USER")) {
                in.next();
            }
            name();
        }
    }

    private boolean isVerbose() {
        return in.at("YIELD");
    }

    private Expression optionalIds() {
        return in.choose(Ambiguity.OPTIONAL_PART, false) ? ids() : nothing();
    }

    private Expression ids() {
        if (!in.at(Token.Kind.STRING) || !in.peek(1).is(",")) {
            return expression();
        }
        List<Expression> ids = new ArrayList<>();
        do {
            Token first = in.peek();
            ids.add(place(text(new LiteralParser(reading).string()), first));
        } while (in.accept(","));
        return new ListLiteral(ids);
    }

    private List<Clause> withEnding(Command command, boolean isFirst) {
        place(command, verb);
        return in.at("YIELD")
                ? yielding(command, isFirst)
                : List.of(place(new RunCommand(command, new Yield(true, List.of(), expressionAfter("WHERE"))), verb));
    }

    /** After other clauses, whose variables stay, a column is bound under its new name at once. */
    private List<Clause> yielding(Command command, boolean isFirst) {
        Token word = in.expect("YIELD");
        ProjectionParser projections = new ProjectionParser(reading);
        Set<YieldItem> columns = new LinkedHashSet<>();
        List<Item> items = new ArrayList<>();
        for (YieldItem item : in.accept("*") ? List.<YieldItem>of() : projections.yieldItems()) {
            columns.add(isFirst ? placeWith(new YieldItem(item.column(), item.column()), item) : item);
            if (isFirst) {
                items.add(placeWith(new Item(new Variable(item.column()), item.variable(), true), item));
            }
        }
        Projection projection = new Projection(
                false,
                items.isEmpty(),
                items,
                null,
                projections.order(),
                count(in.at("OFFSET") ? "OFFSET" : "SKIP"),
                count("LIMIT"));
        Expression where = expressionAfter("WHERE");
        return List.of(
                place(new RunCommand(command, new Yield(columns.isEmpty(), List.copyOf(columns), null)), verb),
                place(
                        new With(place(projection, word), where == null || isFirst ? where : renamed(where, columns)),
                        word));
    }

    /** With anything but a number, the word begins a clause of its own. */
    private @Nullable Expression count(String word) {
        if (!in.at(word) || !in.choose(Ambiguity.OPTIONAL_PART, true)) {
            return null;
        }
        in.next();
        Token first = in.peek();
        return place(new Literal(new IntegerValue(new LiteralParser(reading).signedDecimal())), first);
    }

    private Expression renamed(Expression expression, Collection<YieldItem> columns) {
        for (YieldItem item : columns) {
            if (expression.equals(new Variable(item.column()))) {
                return placeWith(new Variable(item.variable()), expression);
            }
        }
        List<YieldItem> unshadowed = columns.stream()
                .filter(item -> !Expressions.localVariables(expression).contains(item.column()))
                .toList();
        return placeWith(
                Expressions.mapChildren(
                        expression, child -> renamed(child, columns), body -> renamed(body, unshadowed)),
                expression);
    }
}
