package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v5.Cypher5Lexer;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.CaseAlternativeContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.CaseExpressionContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ExpressionContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ExtendedCaseAlternativeContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ExtendedCaseExpressionContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ExtendedWhenContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.FunctionInvocationContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.FunctionNameContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ListComprehensionContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ListItemsPredicateContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ListLiteralContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.MapProjectionContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.MapProjectionElementContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.NormalizeFunctionContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.PatternComprehensionContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ReduceExpressionContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.RegularQueryContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.StringLiteralContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.TrimFunctionContext;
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
            case Cypher5Parser.RULE_variable -> new Variable(terminals.name(rule));
            case Cypher5Parser.RULE_parameter -> new Parameter(terminals.name(rule));
            case Cypher5Parser.RULE_literal ->
                rule.getChild(0) instanceof ParserRuleContext inner ? operand(inner) : new Literal(keyword(rule));
            case Cypher5Parser.RULE_numberLiteral, Cypher5Parser.RULE_signedIntegerLiteral ->
                new Literal(terminals.number(rule));
            case Cypher5Parser.RULE_stringLiteral ->
                new Literal(new StringValue(terminals.string((StringLiteralContext) rule)));
            case Cypher5Parser.RULE_listLiteral ->
                new ListLiteral(expressions.all(((ListLiteralContext) rule).expression()));
            case Cypher5Parser.RULE_map -> map(rule);
            case Cypher5Parser.RULE_mapProjection -> mapProjection((MapProjectionContext) rule);
            case Cypher5Parser.RULE_functionInvocation -> call((FunctionInvocationContext) rule);
            case Cypher5Parser.RULE_countStar ->
                new FunctionCall("count", false, List.of(new Literal(BooleanValue.TRUE)));
            case Cypher5Parser.RULE_normalizeFunction -> normalize((NormalizeFunctionContext) rule);
            case Cypher5Parser.RULE_trimFunction -> trim((TrimFunctionContext) rule);
            case Cypher5Parser.RULE_caseExpression -> searchedCase((CaseExpressionContext) rule);
            case Cypher5Parser.RULE_extendedCaseExpression -> simpleCase((ExtendedCaseExpressionContext) rule);
            case Cypher5Parser.RULE_listComprehension -> comprehension((ListComprehensionContext) rule);
            case Cypher5Parser.RULE_listItemsPredicate -> quantified((ListItemsPredicateContext) rule);
            case Cypher5Parser.RULE_reduceExpression -> reduce((ReduceExpressionContext) rule);
            case Cypher5Parser.RULE_existsExpression -> subquery(SubqueryKind.EXISTS, rule);
            case Cypher5Parser.RULE_countExpression -> subquery(SubqueryKind.COUNT, rule);
            case Cypher5Parser.RULE_collectExpression -> subquery(SubqueryKind.COLLECT, rule);
            case Cypher5Parser.RULE_patternComprehension -> patternComprehension((PatternComprehensionContext) rule);
            case Cypher5Parser.RULE_patternExpression, Cypher5Parser.RULE_shortestPathExpression ->
                new PatternExpression(patterns.path(null, (ParserRuleContext) rule.getChild(0)));
            default -> throw new IllegalArgumentException("Not an expression: " + rule.getText());
        };
    }

    private static Value keyword(ParserRuleContext literal) {
        return switch (Terminals.type(literal)) {
            case Cypher5Lexer.TRUE -> BooleanValue.TRUE;
            case Cypher5Lexer.FALSE -> BooleanValue.FALSE;
            case Cypher5Lexer.NAN -> new FloatValue(Double.NaN);
            case Cypher5Lexer.NULL -> NullValue.NULL;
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

    private Expression reduce(ReduceExpressionContext rule) {
        return new Reduce(
                terminals.name(rule.variable(0)),
                expressions.expression(rule.expression(0)),
                terminals.name(rule.variable(1)),
                expressions.expression(rule.expression(1)),
                expressions.expression(rule.expression(2)));
    }

    private Expression subquery(SubqueryKind kind, ParserRuleContext rule) {
        RegularQueryContext query = rule.getRuleContext(RegularQueryContext.class, 0);
        return new Subquery(kind, query != null ? clauses.query(query) : Query.of(List.of(clauses.match(rule))));
    }

    private Expression patternComprehension(PatternComprehensionContext rule) {
        return new PatternComprehension(
                patterns.path(terminals.optionalName(rule.variable()), rule.pathPatternNonEmpty()),
                expressions.optional(rule.whereExp),
                expressions.expression(rule.barExp));
    }
}
