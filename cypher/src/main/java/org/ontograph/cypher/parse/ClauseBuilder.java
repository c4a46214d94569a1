package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CallClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ComposableCommandClausesContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DeleteClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.FilterClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ForListClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ForeachClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.InsertClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LetClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LetItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LoadCSVClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MatchClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MatchModeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MergeActionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MergeClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PatternListContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ProcedureNameContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ProcedureResultItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ReturnClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SearchClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsParametersContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryScopeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SymbolicAliasNameContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.UseClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WhereClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WithClauseContext;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.CallProcedure;
import org.ontograph.cypher.ast.Clause.CallSubquery;
import org.ontograph.cypher.ast.Clause.Create;
import org.ontograph.cypher.ast.Clause.Delete;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Clause.Foreach;
import org.ontograph.cypher.ast.Clause.LoadCsv;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Clause.Merge;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.Unwind;
import org.ontograph.cypher.ast.Clause.Update;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Clause.YieldItem;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.value.NullValue;

/** Builds clauses. */
final class ClauseBuilder {
    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;
    private final PatternBuilder patterns;
    private final AssignmentBuilder assignments;
    private final ProjectionBuilder projections;
    private final CommandBuilder commands;
    private final QueryBuilder queries;

    ClauseBuilder(Source source, CypherVersion version) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = new ExpressionBuilder(source, this);
        this.patterns = expressions.patterns();
        this.assignments = new AssignmentBuilder(source, expressions);
        this.projections = new ProjectionBuilder(source, expressions);
        this.commands = new CommandBuilder(source, version, this);
        this.queries = new QueryBuilder(source, this);
    }

    QueryBuilder queries() {
        return queries;
    }

    CommandBuilder commands() {
        return commands;
    }

    ExpressionBuilder expressions() {
        return expressions;
    }

    List<Clause> clauses(List<ClauseContext> rules) {
        List<Clause> clauses = new ArrayList<>(rules.size());
        for (ClauseContext rule : rules) {
            if (rule.useClause() != null && rule.equals(rules.get(0)) && rules.size() > 1) {
                use(rule.useClause());
                continue;
            }
            source.countClause(rule);
            expressions.labels().enterClause();
            ParserRuleContext clause = (ParserRuleContext) rule.getChild(0);
            if (clause instanceof ComposableCommandClausesContext command) {
                clauses.addAll(commands.clauses(command, clauses.isEmpty()));
            } else {
                clauses.add(source.placeDeclaring(clause(clause), clause));
            }
            expressions.labels().leaveClause();
        }
        return clauses;
    }

    Clause clause(ParserRuleContext rule) {
        return switch (rule.getRuleIndex()) {
            case Cypher25Parser.RULE_matchClause -> searching(match(rule), ((MatchClauseContext) rule).searchClause());
            case Cypher25Parser.RULE_returnClause ->
                new Return(projections.projection(((ReturnClauseContext) rule).returnBody()));
            case Cypher25Parser.RULE_withClause -> with((WithClauseContext) rule);
            case Cypher25Parser.RULE_orderBySkipLimitClause ->
                new With(projections.projection(false, true, List.of(), rule), null);
            case Cypher25Parser.RULE_finishClause -> new Finish();
            case Cypher25Parser.RULE_unwindClause ->
                new Unwind(expressions.expression(rule.getChild(1)), terminals.name(rule));
            case Cypher25Parser.RULE_forListClause ->
                new Unwind(
                        expressions.expression(rule.getChild(3)),
                        terminals.name(((ForListClauseContext) rule).variable()));
            case Cypher25Parser.RULE_filterClause ->
                new Clause.Filter(expressions.expression(((FilterClauseContext) rule).expression()));
            case Cypher25Parser.RULE_letClause -> let((LetClauseContext) rule);
            case Cypher25Parser.RULE_loadCSVClause -> loadCsv((LoadCSVClauseContext) rule);
            case Cypher25Parser.RULE_createClause ->
                new Create(((CreateClauseContext) rule)
                        .patternList().pattern().stream().map(patterns::pattern).toList());
            case Cypher25Parser.RULE_insertClause ->
                new Create(patterns.inserted(((InsertClauseContext) rule).insertPatternList()));
            case Cypher25Parser.RULE_mergeClause -> merge((MergeClauseContext) rule);
            case Cypher25Parser.RULE_setClause, Cypher25Parser.RULE_removeClause ->
                new Update(assignments.assignments(rule));
            case Cypher25Parser.RULE_deleteClause -> delete((DeleteClauseContext) rule);
            case Cypher25Parser.RULE_foreachClause -> foreach((ForeachClauseContext) rule);
            case Cypher25Parser.RULE_callClause -> callProcedure((CallClauseContext) rule);
            case Cypher25Parser.RULE_subqueryClause -> callSubquery((SubqueryClauseContext) rule);
            default -> throw source.error("USE must be the first clause of a query, and not the only one.", rule);
        };
    }

    void use(UseClauseContext rule) {
        SymbolicAliasNameContext name = rule.graphReference().symbolicAliasName();
        if (name == null) {
            throw source.error("USE takes only the name of a graph.", rule);
        }
        source.use(terminals.graphName(name));
    }

    /** Takes a MATCH clause, or the body of an EXISTS or COUNT that leaves the keyword out. Hints are dropped. */
    Match match(ParserRuleContext rule) {

        Match match = new Match(
                rule.getToken(Cypher25Lexer.OPTIONAL, 0) != null,
                patterns.matched(
                        rule.getRuleContext(PatternListContext.class, 0),
                        rule.getRuleContext(MatchModeContext.class, 0)),
                expressions.optional(rule.getRuleContext(WhereClauseContext.class, 0)));
        return source.place(match, rule);
    }

    private Clause searching(Match match, @Nullable SearchClauseContext rule) {
        if (rule == null) {
            return match;
        }
        Command.IndexKind kind = rule.VECTOR() != null ? Command.IndexKind.VECTOR : Command.IndexKind.FULLTEXT;
        ParserRuleContext misplaced = kind == Command.IndexKind.FULLTEXT
                ? rule.whereClause()
                : rule.skip() != null ? rule.skip() : rule.analyzerClause();
        if (misplaced != null) {
            throw source.error(
                    "`" + source.text(misplaced) + "` cannot be used together with " + kind + " INDEX.", misplaced);
        }

        return new Clause.Search(
                match,
                terminals.name(rule.variable()),
                kind,
                expressions.commandName(rule.indexSpecificationClause().commandNameExpression()),
                expressions.expression(rule.forClause().expression()),
                rule.analyzerClause() == null
                        ? new Literal(NullValue.NULL)
                        : expressions.expression(rule.analyzerClause().expression()),
                expressions.optional(rule.whereClause()),
                expressions.optional(rule.skip()),
                expressions.expression(rule.limit()),
                terminals.optionalName(rule.scoreClause()));
    }

    private Clause let(LetClauseContext rule) {
        List<Item> items = new ArrayList<>();
        for (LetItemContext item : rule.letItem()) {
            items.add(source.place(
                    new Item(expressions.expression(item.expression()), terminals.name(item.variable()), true), item));
        }
        return new Clause.Let(items);
    }

    private Clause with(WithClauseContext rule) {
        return new With(projections.projection(rule.returnBody()), expressions.optional(rule.whereClause()));
    }

    private Clause loadCsv(LoadCSVClauseContext rule) {
        String separator = rule.stringLiteral() == null ? "," : terminals.string(rule.stringLiteral());
        if (separator.length() != 1) {
            throw source.error("CSV field terminator can only be one character wide", rule.stringLiteral());
        }
        return new LoadCsv(
                expressions.expression(rule.expression()),
                rule.HEADERS() != null,
                separator,
                terminals.name(rule.variable()));
    }

    private Clause merge(MergeClauseContext rule) {
        PathPattern pattern = patterns.pattern(rule.pattern());
        List<Assignment> onCreate = new ArrayList<>();
        List<Assignment> onMatch = new ArrayList<>();
        for (MergeActionContext action : rule.mergeAction()) {
            (action.CREATE() != null ? onCreate : onMatch).addAll(assignments.assignments(action.setClause()));
        }
        return new Merge(pattern, onCreate, onMatch);
    }

    private Clause delete(DeleteClauseContext rule) {
        return new Delete(rule.DETACH() != null, expressions.all(rule.expression()));
    }

    private Clause foreach(ForeachClauseContext rule) {
        return new Foreach(
                terminals.name(rule.variable()), expressions.expression(rule.expression()), clauses(rule.clause()));
    }

    private Clause callProcedure(CallClauseContext rule) {
        List<YieldItem> items = new ArrayList<>();
        for (ProcedureResultItemContext item : rule.procedureResultItem()) {
            items.add(source.place(new YieldItem(terminals.name(item.variable(0)), terminals.name(item)), item));
        }
        ProcedureNameContext name = rule.procedureName();
        return new CallProcedure(
                rule.OPTIONAL() != null,
                terminals.qualifiedName(name.namespace(), name.symbolicNameString()),
                rule.LPAREN() == null ? null : expressions.all(rule.procedureArgument()),
                new Yield(rule.TIMES() != null, items, expressions.optional(rule.whereClause())));
    }

    private Clause callSubquery(SubqueryClauseContext rule) {
        SubqueryScopeContext scope = rule.subqueryScope();
        SubqueryInTransactionsParametersContext batching = rule.subqueryInTransactionsParameters();
        return new CallSubquery(
                rule.OPTIONAL() != null,
                scope != null && scope.TIMES() != null,
                scope == null ? null : terminals.names(scope.variable()),
                queries.query(rule.queryWithLocalDefinitions()),
                batching == null ? null : new BatchingBuilder(source, expressions).batching(batching));
    }
}
