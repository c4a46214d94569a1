package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CommandContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ComposableCommandClausesContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateConstraintContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateDatabaseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateIndexContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DropConstraintContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DropDatabaseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DropIndexContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ShowCommandYieldContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ShowCommandYieldWhereContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.StringsOrExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SymbolicAliasNameOrParameterContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.YieldClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.YieldItemContext;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.RunCommand;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Clause.YieldItem;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.Command.CreateDatabase;
import org.ontograph.cypher.ast.Command.DropDatabase;
import org.ontograph.cypher.ast.Command.FunctionOrigin;
import org.ontograph.cypher.ast.Command.ShowCurrentUser;
import org.ontograph.cypher.ast.Command.ShowDatabases;
import org.ontograph.cypher.ast.Command.ShowFunctions;
import org.ontograph.cypher.ast.Command.ShowIndexes;
import org.ontograph.cypher.ast.Command.ShowProcedures;
import org.ontograph.cypher.ast.Command.ShowRoles;
import org.ontograph.cypher.ast.Command.ShowSettings;
import org.ontograph.cypher.ast.Command.ShowTransactions;
import org.ontograph.cypher.ast.Command.ShowUsers;
import org.ontograph.cypher.ast.Command.TerminateTransactions;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;

/** Builds a command, followed by the clauses that its YIELD, WHERE and RETURN stand for. */
final class CommandBuilder {
    private final Source source;
    private final Terminals terminals;
    private final CypherVersion version;
    private final ClauseBuilder clauses;
    private final ExpressionBuilder expressions;
    private final ProjectionBuilder projections;
    private final SchemaCommandBuilder schema;

    CommandBuilder(Source source, CypherVersion version, ClauseBuilder clauses) {
        this.version = version;
        this.source = source;
        this.terminals = new Terminals(source);
        this.clauses = clauses;
        this.expressions = clauses.expressions();
        this.projections = new ProjectionBuilder(source, expressions);
        this.schema = new SchemaCommandBuilder(source, expressions);
    }

    List<Clause> clauses(CommandContext statement) {
        if (statement.useClause() != null) {
            clauses.use(statement.useClause());
        }
        ParserRuleContext verb = (ParserRuleContext) statement.getChild(statement.getChildCount() - 1);
        if (!(verb.getChild(verb.getChildCount() - 1) instanceof ParserRuleContext rule)) {
            throw unsupported(verb);
        }
        ShowCommandYieldContext ending = rule.getRuleContext(ShowCommandYieldContext.class, 0);
        List<Clause> all = new ArrayList<>(clauses(verb, ending, true));
        if (ending != null && ending.returnClause() != null) {
            all.add(source.place(clauses.clause(ending.returnClause()), ending.returnClause()));
        }
        return all;
    }

    /** Takes a SHOW or a TERMINATE that other clauses may stand beside. */
    List<Clause> clauses(ComposableCommandClausesContext rule, boolean first) {
        return clauses((ParserRuleContext) rule.getChild(0), find(rule, ShowCommandYieldWhereContext.class), first);
    }

    /** @param ending has the YIELD or the WHERE */
    private List<Clause> clauses(ParserRuleContext verb, @Nullable ParserRuleContext ending, boolean first) {
        YieldClauseContext yield = ending == null ? null : ending.getRuleContext(YieldClauseContext.class, 0);
        ParserRuleContext rule = (ParserRuleContext) verb.getChild(verb.getChildCount() - 1);
        Command command = command(rule, verb.getToken(Cypher25Lexer.REPLACE, 0) != null, yield != null);
        if (command == null) {
            throw unsupported(verb);
        }
        source.place(command, verb);
        if (yield != null) {
            return yielding(command, yield, first);
        }
        Yield all = new Yield(true, List.of(), ending == null ? null : expressions.expression(ending.getChild(0)));
        return List.of(source.place(new RunCommand(command, all), verb));
    }

    /** After other clauses, whose variables stay, a column is bound under its new name at once. */
    private List<Clause> yielding(Command command, YieldClauseContext yield, boolean first) {
        Set<YieldItem> columns = new LinkedHashSet<>();
        List<Item> items = new ArrayList<>();
        for (YieldItemContext item : yield.yieldItem()) {
            String column = terminals.name(item.variable(0));
            columns.add(source.place(new YieldItem(column, first ? column : terminals.name(item)), item));
            if (first) {
                items.add(source.place(new Item(new Variable(column), terminals.name(item), true), item));
            }
        }
        Expression where = expressions.optional(yield.whereClause());
        Projection projection = projections.projection(false, items.isEmpty(), items, yield);
        return List.of(
                source.placeWith(
                        new RunCommand(command, new Yield(columns.isEmpty(), List.copyOf(columns), null)), command),
                source.place(new With(projection, where == null || first ? where : renamed(where, columns)), yield));
    }

    private Expression renamed(Expression expression, Collection<YieldItem> columns) {
        for (YieldItem item : columns) {
            if (expression.equals(new Variable(item.column()))) {
                return source.placeWith(new Variable(item.variable()), expression);
            }
        }
        List<YieldItem> unshadowed = columns.stream()
                .filter(item -> !Expressions.localVariables(expression).contains(item.column()))
                .toList();
        return source.placeWith(
                Expressions.mapChildren(
                        expression, child -> renamed(child, columns), body -> renamed(body, unshadowed)),
                expression);
    }

    private @Nullable Command command(ParserRuleContext rule, boolean replace, boolean verbose) {
        return switch (rule.getRuleIndex()) {
            case Cypher25Parser.RULE_createIndex -> schema.createIndex((CreateIndexContext) rule, replace);
            case Cypher25Parser.RULE_dropIndex -> schema.dropIndex((DropIndexContext) rule);
            case Cypher25Parser.RULE_createConstraint ->
                schema.createConstraint((CreateConstraintContext) rule, replace);
            case Cypher25Parser.RULE_dropConstraint -> schema.dropConstraint((DropConstraintContext) rule);
            case Cypher25Parser.RULE_createDatabase -> createDatabase((CreateDatabaseContext) rule, replace);
            case Cypher25Parser.RULE_dropDatabase -> dropDatabase((DropDatabaseContext) rule);
            case Cypher25Parser.RULE_showIndexCommand -> new ShowIndexes(schema.indexKind(rule), verbose);
            case Cypher25Parser.RULE_showConstraintCommand -> schema.showConstraints(rule, version, verbose);
            case Cypher25Parser.RULE_showProcedures -> new ShowProcedures(verbose);
            case Cypher25Parser.RULE_showFunctions -> new ShowFunctions(origin(rule), verbose);
            case Cypher25Parser.RULE_showCurrentUser -> new ShowCurrentUser(verbose);
            case Cypher25Parser.RULE_showUsers ->
                has(rule, Cypher25Lexer.WITH) || has(rule, Cypher25Lexer.AS) ? null : new ShowUsers(verbose);
            case Cypher25Parser.RULE_showRoles ->
                has(rule, Cypher25Lexer.AS) || has(rule, Cypher25Lexer.AUTH)
                        ? null
                        : new ShowRoles(has(rule, Cypher25Lexer.POPULATED), has(rule, Cypher25Lexer.WITH), verbose);
            case Cypher25Parser.RULE_showSettings -> new ShowSettings(ids(rule), verbose);
            case Cypher25Parser.RULE_showDatabase ->
                new ShowDatabases(
                        databaseName(rule), has(rule, Cypher25Lexer.DEFAULT) || has(rule, Cypher25Lexer.HOME), verbose);
            case Cypher25Parser.RULE_showTransactions -> new ShowTransactions(ids(rule), version, verbose);
            case Cypher25Parser.RULE_terminateTransactions -> new TerminateTransactions(ids(rule));
            default -> null;
        };
    }

    private static boolean has(ParserRuleContext rule, int keyword) {
        return rule.getToken(keyword, 0) != null;
    }

    private Command createDatabase(CreateDatabaseContext rule, boolean replace) {
        if (replace && rule.IF() != null) {
            throw source.error("CREATE DATABASE cannot have both `OR REPLACE` and `IF NOT EXISTS`.", rule);
        }
        if (rule.commandOptions() != null
                || rule.topology() != null
                || rule.shards() != null
                || rule.defaultLanguageSpecification() != null) {
            throw Status.UNSUPPORTED_ADMINISTRATION_COMMAND.exception(
                    "A graph takes no OPTIONS, TOPOLOGY, SHARDS or DEFAULT LANGUAGE");
        }
        return new CreateDatabase(databaseName(rule), rule.IF() != null, replace);
    }

    private Command dropDatabase(DropDatabaseContext rule) {
        if (rule.DUMP() != null || rule.COMPOSITE() != null) {
            throw Status.UNSUPPORTED_ADMINISTRATION_COMMAND.exception(
                    "DUMP DATA and composite databases are not supported. Use pg_dump to keep a copy of a graph.");
        }
        return new DropDatabase(databaseName(rule), rule.IF() != null);
    }

    private Expression databaseName(ParserRuleContext rule) {
        SymbolicAliasNameOrParameterContext name = rule.getRuleContext(SymbolicAliasNameOrParameterContext.class, 0);
        if (name == null) {
            return new Literal(NullValue.NULL);
        }
        if (name.parameter() != null) {
            return expressions.expression(name.parameter());
        }
        return new Literal(new StringValue(terminals.graphName(name.symbolicAliasName())));
    }

    private static FunctionOrigin origin(ParserRuleContext rule) {
        return switch (Terminals.type(rule)) {
            case Cypher25Lexer.BUILT -> FunctionOrigin.BUILT_IN;
            case Cypher25Lexer.USER -> FunctionOrigin.USER_DEFINED;
            default -> FunctionOrigin.ALL;
        };
    }

    private Expression ids(ParserRuleContext rule) {
        StringsOrExpressionContext ids = find(rule, StringsOrExpressionContext.class);
        if (ids == null) {
            return new Literal(NullValue.NULL);
        }
        return ids.stringList() == null
                ? expressions.expression(ids.expression())
                : new ListLiteral(expressions.all(ids.stringList().stringLiteral()));
    }

    /** The first rule of a type under this one; each command nests its common parts in its own way. */
    private static <T extends ParserRuleContext> @Nullable T find(ParseTree tree, Class<T> type) {
        for (int i = 0; i < tree.getChildCount(); i++) {
            ParseTree child = tree.getChild(i);
            T found = type.isInstance(child) ? type.cast(child) : find(child, type);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Names only the first words, since the rest may hold a password. */
    private CypherException unsupported(ParserRuleContext statement) {
        String[] words = source.text(statement).split("\\s+", 3);
        return Status.UNSUPPORTED_ADMINISTRATION_COMMAND.exception("Unsupported administration command: "
                + String.join(" ", Arrays.copyOf(words, Math.min(2, words.length)))
                + ". Users, rights and servers are managed in PostgreSQL; og_grant gives a role rights on a graph.");
    }
}
