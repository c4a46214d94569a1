package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CallClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CommandNameExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ComposableCommandClausesContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DeleteClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.FilterClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ForListClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ForeachClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.GroupByContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.InsertClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LetClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LetItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LimitContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LoadCSVClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MatchClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MatchModeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MergeActionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MergeClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.OrderByContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.OrderItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PatternListContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ProcedureNameContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ProcedureResultItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.QueryWithLocalDefinitionsContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.RegularQueryContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ReturnBodyContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ReturnClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ReturnItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SearchClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SingleQueryContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SkipContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsBatchParametersContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsErrorParametersContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsParametersContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsRetryParametersContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryScopeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SymbolicAliasNameContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.UnionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.UseClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WhenBranchContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WhenContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WhereClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WithClauseContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.YieldLimitContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.YieldSkipContext;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Batching;
import org.ontograph.cypher.ast.Clause.CallProcedure;
import org.ontograph.cypher.ast.Clause.CallSubquery;
import org.ontograph.cypher.ast.Clause.Create;
import org.ontograph.cypher.ast.Clause.Delete;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Clause.Foreach;
import org.ontograph.cypher.ast.Clause.LoadCsv;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Clause.Merge;
import org.ontograph.cypher.ast.Clause.OnError;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.Unwind;
import org.ontograph.cypher.ast.Clause.Update;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Clause.YieldItem;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Projection.SortKey;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;

/** Builds queries and their clauses. */
final class ClauseBuilder {
    private static final Expression DEFAULT_RETRY_SECONDS = new Literal(new IntegerValue(30));

    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;
    private final PatternBuilder patterns;
    private final AssignmentBuilder assignments;
    private final CommandBuilder commands;

    ClauseBuilder(Source source, CypherVersion version) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = new ExpressionBuilder(source, this);
        this.patterns = expressions.patterns();
        this.assignments = new AssignmentBuilder(source, expressions);
        this.commands = new CommandBuilder(source, version, this);
    }

    CommandBuilder commands() {
        return commands;
    }

    ExpressionBuilder expressions() {
        return expressions;
    }

    Query query(QueryWithLocalDefinitionsContext rule) {
        if (!rule.localDefinition().isEmpty()) {
            throw source.error("DEFINE is not supported: a statement has no functions or procedures of its own.", rule);
        }
        List<RegularQueryContext> parts = rule.nextStatement().regularQuery();
        if (parts.size() == 1) {
            return query(parts.get(0));
        }
        List<Clause> sequence = new ArrayList<>();
        for (RegularQueryContext part : parts) {
            sequence.add(source.place(new Clause.Block(query(part)), part));
        }
        return source.place(Query.of(sequence), rule);
    }

    private Query query(RegularQueryContext rule) {
        return rule.union() != null
                ? union(rule.union())
                : source.place(Query.of(List.of(conditional(rule.when()))), rule);
    }

    private Clause conditional(WhenContext rule) {
        List<Expression> conditions = new ArrayList<>();
        List<Query> queries = new ArrayList<>();
        for (ParserRuleContext branch : rule.getRuleContexts(ParserRuleContext.class)) {
            conditions.add(
                    branch instanceof WhenBranchContext when
                            ? expressions.expression(when.expression())
                            : new Literal(BooleanValue.TRUE));
            queries.add(source.place(Query.of(branch(branch.getRuleContext(SingleQueryContext.class, 0))), branch));
        }
        return source.place(new Clause.Conditional(conditions, queries), rule);
    }

    private List<Clause> branch(SingleQueryContext rule) {
        if (rule.LCURLY() == null) {
            return clauses(rule.clause());
        }
        if (rule.useClause() != null) {
            use(rule.useClause());
        }
        return List.of(source.place(new Clause.Block(query(rule.queryWithLocalDefinitions())), rule));
    }

    private Query union(UnionContext rule) {
        List<List<Clause>> branches = new ArrayList<>();
        for (SingleQueryContext branch : rule.singleQuery()) {
            branches.add(branch(branch));
        }
        if (branches.size() == 1) {
            return source.place(new Query(branches, false), rule);
        }
        int keepingDuplicates = rule.ALL().size();
        if (keepingDuplicates > 0 && keepingDuplicates < branches.size() - 1) {
            throw source.error("Invalid combination of UNION and UNION ALL", rule.UNION(branches.size() - 2));
        }
        return source.place(new Query(branches, keepingDuplicates == 0), rule.UNION(0));
    }

    private List<Clause> clauses(List<ClauseContext> rules) {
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
            case Cypher25Parser.RULE_returnClause -> new Return(projection(((ReturnClauseContext) rule).returnBody()));
            case Cypher25Parser.RULE_withClause -> with((WithClauseContext) rule);
            case Cypher25Parser.RULE_orderBySkipLimitClause -> new With(projection(false, true, List.of(), rule), null);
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
        CommandNameExpressionContext index = rule.indexSpecificationClause().commandNameExpression();
        return new Clause.Search(
                match,
                terminals.name(rule.variable()),
                kind,
                index.parameter() != null ? expressions.expression(index.parameter()) : terminals.nameLiteral(index),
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
        return new With(projection(rule.returnBody()), expressions.optional(rule.whereClause()));
    }

    private Projection projection(ReturnBodyContext body) {
        List<Item> items = new ArrayList<>();
        for (ReturnItemContext item : body.returnItems().returnItem()) {
            Expression expression = expressions.expression(item.expression());
            items.add(source.placeDeclaring(item(expression, item), item));
        }
        return projection(body.DISTINCT() != null, body.returnItems().TIMES() != null, items, body);
    }

    /** A map projection is named after its variable. */
    private Item item(Expression expression, ReturnItemContext item) {
        if (item.variable() != null) {
            return new Item(expression, terminals.name(item), true);
        } else if (expression instanceof MapProjection map && map.subject() instanceof Variable variable) {
            return new Item(expression, variable.name(), true);
        }
        return new Item(
                expression, expression instanceof Variable variable ? variable.name() : source.text(item), false);
    }

    /** The items, with the GROUP BY, ORDER BY, SKIP and LIMIT that the rule has. */
    Projection projection(boolean distinct, boolean star, List<Item> items, ParserRuleContext rule) {
        List<SortKey> order = new ArrayList<>();
        Projection.GroupBy groupBy = null;
        Expression skip = null;
        Expression limit = null;
        for (ParseTree part : rule.children) {
            if (part instanceof GroupByContext keys) {
                groupBy = source.place(
                        new Projection.GroupBy(keys.ALL() != null, expressions.all(keys.expression())), keys);
            } else if (part instanceof OrderByContext orderBy) {
                for (OrderItemContext key : orderBy.orderItem()) {
                    order.add(new SortKey(expressions.expression(key.expression()), key.descToken() != null));
                }
            } else if (part instanceof SkipContext || part instanceof YieldSkipContext) {
                skip = expressions.expression(part);
            } else if (part instanceof LimitContext || part instanceof YieldLimitContext) {
                limit = expressions.expression(part);
            }
        }
        return source.place(new Projection(distinct, star, items, groupBy, order, skip, limit), rule);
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
                query(rule.queryWithLocalDefinitions()),
                batching == null ? null : batching(batching));
    }

    /** The concurrency and DISJOINT BY are dropped: batches run one after another. */
    private Batching batching(SubqueryInTransactionsParametersContext rule) {
        if (expressions.optional(rule.expression()) instanceof Literal literal
                && !(literal.value() instanceof IntegerValue count && count.value() > 0)) {
            throw source.error(
                    "Invalid input. '" + ExpressionText.of(literal)
                            + "' is not a valid value. Must be a positive integer.",
                    rule.expression());
        }
        SubqueryInTransactionsBatchParametersContext size =
                atMostOne(rule.subqueryInTransactionsBatchParameters(), "OF ROWS");
        ParserRuleContext disjoint = atMostOne(rule.subqueryInTransactionsDisjointByParameters(), "DISJOINT BY");
        if (disjoint != null && rule.CONCURRENT() == null) {
            throw source.error("DISJOINT BY can only be used in CALL { ... } IN CONCURRENT TRANSACTIONS", disjoint);
        }
        SubqueryInTransactionsErrorParametersContext onError =
                atMostOne(rule.subqueryInTransactionsErrorParameters(), "ON ERROR");
        ParserRuleContext report = atMostOne(rule.subqueryInTransactionsReportParameters(), "REPORT STATUS");
        Batching batching = new Batching(
                size == null ? null : expressions.expression(size.expression()),
                onError == null || onError.RETRY() == null
                        ? null
                        : retrySeconds(onError.subqueryInTransactionsRetryParameters()),
                onError == null
                        ? OnError.FAIL
                        : onError.CONTINUE() != null
                                ? OnError.CONTINUE
                                : onError.BREAK() != null ? OnError.BREAK : OnError.FAIL,
                terminals.optionalName(report));
        return source.place(batching, rule);
    }

    private Expression retrySeconds(@Nullable SubqueryInTransactionsRetryParametersContext rule) {
        return rule == null ? DEFAULT_RETRY_SECONDS : expressions.expression(rule.expression());
    }

    private <T extends ParserRuleContext> @Nullable T atMostOne(List<T> rules, String name) {
        if (rules.size() > 1) {
            throw source.error("Duplicated " + name + " parameters", rules.get(1));
        }
        return rules.isEmpty() ? null : rules.get(0);
    }
}
