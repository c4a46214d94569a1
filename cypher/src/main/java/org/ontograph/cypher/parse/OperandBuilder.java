package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.AllReduceExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.AllReduceExpressionValidArgumentsContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CaseAlternativeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CaseExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ExtendedCaseAlternativeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ExtendedCaseExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ExtendedWhenContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.FunctionInvocationContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.FunctionNameContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ListComprehensionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ListItemsPredicateContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ListLiteralContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MapProjectionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MapProjectionElementContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.NormalizeFunctionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PatternComprehensionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PropertyExistsPredicateContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.QueryWithLocalDefinitionsContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.StringLiteralContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.TrimFunctionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.VariableContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.VectorCoordinateTypeContext;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.PatternComprehension;
import org.ontograph.cypher.ast.Expression.PatternExpression;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Quantifier;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.ast.Expression.Subquery;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Builds the expressions that have no operator on top: literals, calls, CASE, comprehensions and subqueries. */
final class OperandBuilder {
    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;
    private final PatternBuilder patterns;
    private final ClauseBuilder clauses;

    OperandBuilder(Source source, ExpressionBuilder expressions, PatternBuilder patterns, ClauseBuilder clauses) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = expressions;
        this.patterns = patterns;
        this.clauses = clauses;
    }

    Expression operand(ParserRuleContext rule) {
        return switch (rule.getRuleIndex()) {
            case Cypher25Parser.RULE_variable -> new Variable(terminals.name(rule));
            case Cypher25Parser.RULE_parameter -> new Parameter(terminals.name(rule));
            case Cypher25Parser.RULE_literal ->
                rule.getChild(0) instanceof ParserRuleContext inner ? operand(inner) : new Literal(keyword(rule));
            case Cypher25Parser.RULE_numberLiteral, Cypher25Parser.RULE_signedIntegerLiteral ->
                new Literal(terminals.number(rule));
            case Cypher25Parser.RULE_stringLiteral ->
                new Literal(new StringValue(terminals.string((StringLiteralContext) rule)));
            case Cypher25Parser.RULE_listLiteral ->
                new ListLiteral(expressions.all(((ListLiteralContext) rule).expression()));
            case Cypher25Parser.RULE_map -> map(rule);
            case Cypher25Parser.RULE_mapProjection -> mapProjection((MapProjectionContext) rule);
            case Cypher25Parser.RULE_functionInvocation -> call((FunctionInvocationContext) rule);
            case Cypher25Parser.RULE_countStar ->
                new FunctionCall("count", false, List.of(new Literal(BooleanValue.TRUE)));
            case Cypher25Parser.RULE_normalizeFunction -> normalize((NormalizeFunctionContext) rule);
            case Cypher25Parser.RULE_trimFunction -> trim((TrimFunctionContext) rule);
            case Cypher25Parser.RULE_caseExpression -> searchedCase((CaseExpressionContext) rule);
            case Cypher25Parser.RULE_extendedCaseExpression -> simpleCase((ExtendedCaseExpressionContext) rule);
            case Cypher25Parser.RULE_listComprehension -> comprehension((ListComprehensionContext) rule);
            case Cypher25Parser.RULE_listItemsPredicate -> quantified((ListItemsPredicateContext) rule);
            case Cypher25Parser.RULE_reduceExpression -> reduce(rule);
            case Cypher25Parser.RULE_allReduceExpression -> allReduce((AllReduceExpressionContext) rule);
            case Cypher25Parser.RULE_mapComprehension -> mapComprehension(rule);
            case Cypher25Parser.RULE_propertyExistsPredicate -> propertyExists((PropertyExistsPredicateContext) rule);
            case Cypher25Parser.RULE_interpolatedStringLiteral -> interpolated((ParserRuleContext) rule.getChild(0));
            case Cypher25Parser.RULE_vectorFunction,
                    Cypher25Parser.RULE_vectorDistanceFunction,
                    Cypher25Parser.RULE_vectorNormFunction -> vectorFunction(rule);
            case Cypher25Parser.RULE_existsExpression -> subquery(SubqueryKind.EXISTS, rule);
            case Cypher25Parser.RULE_countExpression -> subquery(SubqueryKind.COUNT, rule);
            case Cypher25Parser.RULE_collectExpression -> subquery(SubqueryKind.COLLECT, rule);
            case Cypher25Parser.RULE_patternComprehension -> patternComprehension((PatternComprehensionContext) rule);
            case Cypher25Parser.RULE_patternExpression, Cypher25Parser.RULE_shortestPathExpression ->
                new PatternExpression(patterns.path(null, (ParserRuleContext) rule.getChild(0)));
            default -> throw source.error("Invalid input '" + rule.getText() + "': expected an expression", rule);
        };
    }

    private static Value keyword(ParserRuleContext literal) {
        return switch (Terminals.type(literal)) {
            case Cypher25Lexer.TRUE -> BooleanValue.TRUE;
            case Cypher25Lexer.FALSE -> BooleanValue.FALSE;
            case Cypher25Lexer.NAN -> new FloatValue(Double.NaN);
            case Cypher25Lexer.NULL -> NullValue.NULL;
            default -> new FloatValue(Double.POSITIVE_INFINITY);
        };
    }

    private Expression map(ParserRuleContext map) {
        List<MapEntry> entries = new ArrayList<>();
        for (int i = 1; i + 2 < map.getChildCount(); i += 4) {
            entries.add(entry((ParserRuleContext) map.getChild(i), expressions.expression(map.getChild(i + 2))));
        }
        return new MapLiteral(entries);
    }

    private MapEntry entry(ParserRuleContext key, Expression value) {
        return source.place(new MapEntry(terminals.name(key), value), key);
    }

    private Expression mapProjection(MapProjectionContext projection) {
        Expression subject = expressions.expression(projection.variable());
        boolean allProperties = false;
        List<MapEntry> entries = new ArrayList<>();
        for (MapProjectionElementContext element : projection.mapProjectionElement()) {
            if (element.expression() != null) {
                entries.add(entry(element.propertyKeyName(), expressions.expression(element.expression())));
            } else if (element.variable() != null) {
                entries.add(entry(element, expressions.expression(element.variable())));
            } else if (element.property() != null) {
                entries.add(entry(element, source.place(new Property(subject, terminals.name(element)), element)));
            } else {
                allProperties = true;
            }
        }
        return new MapProjection(subject, allProperties, entries);
    }

    private Expression call(FunctionInvocationContext call) {
        FunctionNameContext name = call.functionName();
        return new FunctionCall(
                terminals.qualifiedName(name.namespace(), name.symbolicNameString()),
                call.DISTINCT() != null,
                expressions.all(call.functionArgument()));
    }

    private Expression normalize(NormalizeFunctionContext call) {
        Value form =
                new StringValue(ExpressionBuilder.normalForm(call.normalForm()).name());
        return new FunctionCall(
                "normalize", false, List.of(expressions.expression(call.expression()), new Literal(form)));
    }

    private Expression trim(TrimFunctionContext call) {
        List<Expression> arguments = expressions.all(call.expression());
        if (call.FROM() != null) {
            String side = call.LEADING() != null ? "LEADING" : call.TRAILING() != null ? "TRAILING" : "BOTH";
            arguments.add(0, new Literal(new StringValue(side)));
        }
        return new FunctionCall("trim", false, arguments);
    }

    private Expression searchedCase(CaseExpressionContext rule) {
        List<When> branches = new ArrayList<>();
        for (CaseAlternativeContext branch : rule.caseAlternative()) {
            branches.add(new When(
                    expressions.expression(branch.expression(0)), expressions.expression(branch.expression(1))));
        }
        return new Case(branches, otherwise(rule.expression()));
    }

    /** The operand is built anew for each test, so that the copies count towards the statement's size. */
    private Expression simpleCase(ExtendedCaseExpressionContext rule) {
        List<When> branches = new ArrayList<>();
        for (ExtendedCaseAlternativeContext branch : rule.extendedCaseAlternative()) {
            List<Expression> tests = new ArrayList<>();
            for (ExtendedWhenContext test : branch.extendedWhen()) {
                tests.add(expressions.predicate(expressions.expression(rule.expression(0)), test));
            }
            Expression condition = tests.size() == 1 ? tests.get(0) : new Logical(LogicalOperator.OR, tests);
            branches.add(new When(condition, expressions.expression(branch.expression())));
        }
        return new Case(branches, otherwise(rule.elseExp));
    }

    private Expression otherwise(@Nullable ExpressionContext rule) {
        return rule == null ? new Literal(NullValue.NULL) : expressions.expression(rule);
    }

    private Expression comprehension(ListComprehensionContext rule) {
        return new Comprehension(
                terminals.name(rule.variable()),
                expressions.expression(rule.expression(0)),
                expressions.optional(rule.whereExp),
                expressions.optional(rule.barExp));
    }

    private Expression quantified(ListItemsPredicateContext rule) {
        String word = rule.start.getText();
        if (rule.whereExp == null) {
            throw source.error(word.toLowerCase(Locale.ROOT) + "(...) requires a WHERE predicate", rule);
        }
        return new Quantified(
                Quantifier.valueOf(word.toUpperCase(Locale.ROOT)),
                terminals.name(rule.variable()),
                expressions.expression(rule.inExp),
                expressions.expression(rule.whereExp));
    }

    private Reduce reduce(ParserRuleContext rule) {
        List<String> variables = terminals.names(rule.getRuleContexts(VariableContext.class));
        List<ExpressionContext> parts = rule.getRuleContexts(ExpressionContext.class);
        return new Reduce(
                variables.get(0),
                expressions.expression(parts.get(0)),
                variables.get(1),
                expressions.expression(parts.get(1)),
                expressions.expression(parts.get(2)));
    }

    private Expression allReduce(AllReduceExpressionContext rule) {
        AllReduceExpressionValidArgumentsContext call = rule.allReduceExpressionValidArguments();
        if (call == null) {
            throw source.error(
                    "Invalid syntax for the `allReduce` function. Write allReduce(accumulator = initial, variable IN list | step, predicate).",
                    rule);
        }
        return new Expression.AllReduce(source.place(reduce(call), rule), expressions.expression(call.expression(3)));
    }

    /** It ends in the bar, the key, a colon, the value and the brace. */
    private Expression mapComprehension(ParserRuleContext rule) {
        List<String> variables = terminals.names(rule.getRuleContexts(VariableContext.class));
        List<ExpressionContext> parts = rule.getRuleContexts(ExpressionContext.class);
        return new Expression.MapComprehension(
                variables.size() == 2 ? variables.get(0) : null,
                variables.get(variables.size() - 1),
                expressions.expression(parts.get(0)),
                rule.getToken(Cypher25Lexer.WHERE, 0) == null ? null : expressions.expression(parts.get(1)),
                expressions.expression(rule.getChild(rule.getChildCount() - 4)),
                expressions.expression(rule.getChild(rule.getChildCount() - 2)));
    }

    private Expression propertyExists(PropertyExistsPredicateContext call) {
        return new FunctionCall(
                "property_exists",
                false,
                List.of(expressions.expression(call.variable()), terminals.nameLiteral(call.propertyKeyName())));
    }

    /** {@code s"a{b}"} is {@code '' || 'a' || toString(b)}. */
    private Expression interpolated(ParserRuleContext string) {
        List<ParserRuleContext> parts = string.getRuleContexts(ParserRuleContext.class);
        source.descend(parts.size(), string);
        Expression text = new Literal(new StringValue(""));
        for (ParserRuleContext part : parts) {
            Expression piece = part.getChildCount() == 1
                    ? new Literal(new StringValue(Terminals.interpolatedText(part)))
                    : new FunctionCall("toString", false, List.of(expressions.expression(part.getChild(1))));
            text = new Expression.Binary(Expression.BinaryOperator.CONCATENATE, text, source.place(piece, part));
        }
        source.ascend(parts.size());
        return text;
    }

    /** The last argument is a keyword, which is passed as a string. */
    private Expression vectorFunction(ParserRuleContext call) {
        List<Expression> arguments = expressions.all(call.getRuleContexts(ExpressionContext.class));
        ParseTree keyword = call.getChild(call.getChildCount() - 2);
        String word = keyword instanceof VectorCoordinateTypeContext type
                ? new TypeBuilder(source).coordinateType(type).name()
                : keyword.getText().toUpperCase(Locale.ROOT);
        arguments.add(new Literal(new StringValue(word)));
        return new FunctionCall(call.start.getText(), false, arguments);
    }

    private Expression subquery(SubqueryKind kind, ParserRuleContext rule) {
        QueryWithLocalDefinitionsContext query = rule.getRuleContext(QueryWithLocalDefinitionsContext.class, 0);
        return new Subquery(
                kind, query != null ? clauses.queries().query(query) : Query.of(List.of(clauses.match(rule))));
    }

    private Expression patternComprehension(PatternComprehensionContext rule) {
        return new PatternComprehension(
                patterns.path(terminals.optionalName(rule.variable()), rule.pathPatternNonEmpty()),
                expressions.optional(rule.whereExp),
                expressions.expression(rule.barExp));
    }
}
