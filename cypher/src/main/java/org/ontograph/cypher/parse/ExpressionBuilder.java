package org.ontograph.cypher.parse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CommandNameExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.IndexPostfixContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LabelComparisonContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.NormalFormComparisonContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.NormalFormContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.NullComparisonContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.RangePostfixContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.TypeComparisonContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WhenAdvancedComparisonContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WhenEqualsContext;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.IsNormalized;
import org.ontograph.cypher.ast.Expression.IsTyped;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Slice;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.value.NullValue;

/** Builds expressions from their operators down to their operands, which {@link OperandBuilder} builds. */
final class ExpressionBuilder {
    private final Source source;
    private final Terminals terminals;
    private final LabelBuilder labels;
    private final PatternBuilder patterns;
    private final OperandBuilder operands;

    ExpressionBuilder(Source source, ClauseBuilder clauses) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.labels = new LabelBuilder(source, this);
        this.patterns = new PatternBuilder(source, this, labels);
        this.operands = new OperandBuilder(source, this, patterns, clauses);
    }

    LabelBuilder labels() {
        return labels;
    }

    PatternBuilder patterns() {
        return patterns;
    }

    @Nullable
    Expression optional(@Nullable ParseTree tree) {
        return tree == null ? null : expression(tree);
    }

    /** The name of an index or a constraint: a string, a parameter, or null when it is left out. */
    Expression commandName(@Nullable CommandNameExpressionContext name) {
        if (name == null) {
            return new Literal(NullValue.NULL);
        }
        return name.parameter() != null ? expression(name.parameter()) : terminals.nameLiteral(name);
    }

    List<Expression> all(List<? extends ParseTree> trees) {
        List<Expression> expressions = new ArrayList<>(trees.size());
        for (ParseTree tree : trees) {
            expressions.add(expression(tree));
        }
        return expressions;
    }

    /** Takes any rule that stands for an expression, or ends in one after a keyword, as WHERE and LIMIT do. */
    Expression expression(ParseTree tree) {
        ParserRuleContext rule = (ParserRuleContext) tree;
        return switch (rule.getRuleIndex()) {
            case Cypher25Parser.RULE_expression ->
                rule.getChildCount() == 1 ? expression(rule.getChild(0)) : logical(LogicalOperator.OR, rule);
            case Cypher25Parser.RULE_expression11 -> logical(LogicalOperator.XOR, rule);
            case Cypher25Parser.RULE_expression10 -> logical(LogicalOperator.AND, rule);
            case Cypher25Parser.RULE_expression9, Cypher25Parser.RULE_expression3 -> prefixed(rule);
            case Cypher25Parser.RULE_expression8 -> comparisons(rule);
            case Cypher25Parser.RULE_expression7 ->
                predicate(expression(rule.getChild(0)), (ParserRuleContext) rule.getChild(1));
            case Cypher25Parser.RULE_expression6, Cypher25Parser.RULE_expression5, Cypher25Parser.RULE_expression4 ->
                arithmetic(rule);
            case Cypher25Parser.RULE_expression2 -> postfixed(rule);
            case Cypher25Parser.RULE_expression1,
                    Cypher25Parser.RULE_functionArgument,
                    Cypher25Parser.RULE_procedureArgument,
                    Cypher25Parser.RULE_properties,
                    Cypher25Parser.RULE_mapOrParameter,
                    Cypher25Parser.RULE_commandOptions,
                    Cypher25Parser.RULE_whereClause,
                    Cypher25Parser.RULE_skip,
                    Cypher25Parser.RULE_limit,
                    Cypher25Parser.RULE_yieldSkip,
                    Cypher25Parser.RULE_yieldLimit -> expression(last(rule));
            case Cypher25Parser.RULE_parenthesizedExpression,
                    Cypher25Parser.RULE_dynamicProperty,
                    Cypher25Parser.RULE_dynamicExpression,
                    Cypher25Parser.RULE_dynamicAnyAllExpression -> expression(rule.getChild(rule.getChildCount() - 2));
            default -> operand(rule);
        };
    }

    private Expression operand(ParserRuleContext rule) {
        source.descend(1, rule);
        Expression operand = source.place(operands.operand(rule), rule);
        source.ascend(1);
        return operand;
    }

    private Expression logical(LogicalOperator operator, ParserRuleContext rule) {
        source.descend(1, rule);
        List<Expression> parts = new ArrayList<>();
        for (int i = 0; i < rule.getChildCount(); i += 2) {
            parts.add(expression(rule.getChild(i)));
        }
        source.ascend(1);
        return source.place(new Logical(operator, parts), rule.getChild(rule.getChildCount() - 2));
    }

    private Expression prefixed(ParserRuleContext rule) {
        int operators = rule.getChildCount() - 1;
        source.descend(operators, rule);
        Expression result = expression(last(rule));
        for (int i = operators - 1; i >= 0; i--) {
            Expression.UnaryOperator operator =
                    switch (Terminals.type(rule.getChild(i))) {
                        case Cypher25Lexer.NOT -> Expression.UnaryOperator.NOT;
                        case Cypher25Lexer.MINUS -> Expression.UnaryOperator.NEGATE;
                        default -> Expression.UnaryOperator.PLUS;
                    };
            result = source.place(new Unary(operator, result), rule.getChild(i));
        }
        source.ascend(operators);
        return result;
    }

    private Expression comparisons(ParserRuleContext rule) {
        source.descend(1, rule);
        List<Expression> links = new ArrayList<>();
        for (int i = 1; i < rule.getChildCount(); i += 2) {
            links.add(binary(expression(rule.getChild(i - 1)), rule.getChild(i), rule.getChild(i + 1)));
        }
        source.ascend(1);
        return links.size() == 1 ? links.get(0) : source.place(new Logical(LogicalOperator.AND, links), rule);
    }

    private Expression arithmetic(ParserRuleContext rule) {
        int operators = rule.getChildCount() / 2;
        source.descend(operators, rule);
        Expression result = expression(rule.getChild(0));
        for (int i = 1; i < rule.getChildCount(); i += 2) {
            result = binary(result, rule.getChild(i), rule.getChild(i + 1));
        }
        source.ascend(operators);
        return result;
    }

    private Expression binary(Expression left, ParseTree operator, ParseTree right) {
        return source.place(new Binary(binaryOperator(operator), left, expression(right)), operator);
    }

    private BinaryOperator binaryOperator(ParseTree token) {
        return switch (Terminals.type(token)) {
            case Cypher25Lexer.EQ -> BinaryOperator.EQUAL;
            case Cypher25Lexer.NEQ -> BinaryOperator.NOT_EQUAL;
            case Cypher25Lexer.LT -> BinaryOperator.LESS;
            case Cypher25Lexer.LE -> BinaryOperator.LESS_OR_EQUAL;
            case Cypher25Lexer.GT -> BinaryOperator.GREATER;
            case Cypher25Lexer.GE -> BinaryOperator.GREATER_OR_EQUAL;
            case Cypher25Lexer.PLUS -> BinaryOperator.ADD;
            case Cypher25Lexer.MINUS -> BinaryOperator.SUBTRACT;
            case Cypher25Lexer.TIMES -> BinaryOperator.MULTIPLY;
            case Cypher25Lexer.DIVIDE -> BinaryOperator.DIVIDE;
            case Cypher25Lexer.PERCENT -> BinaryOperator.MODULO;
            case Cypher25Lexer.POW -> BinaryOperator.POWER;
            case Cypher25Lexer.DOUBLEBAR -> BinaryOperator.CONCATENATE;
            case Cypher25Lexer.IN -> BinaryOperator.IN;
            case Cypher25Lexer.STARTS -> BinaryOperator.STARTS_WITH;
            case Cypher25Lexer.ENDS -> BinaryOperator.ENDS_WITH;
            case Cypher25Lexer.CONTAINS -> BinaryOperator.CONTAINS;
            case Cypher25Lexer.REGEQ -> BinaryOperator.MATCHES;
            default ->
                throw source.error(
                        "Unknown operation '!=' (you probably meant to use '<>', which is the operator for inequality"
                                + " testing)",
                        token);
        };
    }

    /** Applies a test, such as {@code IS NULL} or {@code > 1}, which follows its subject or the WHEN of a CASE. */
    Expression predicate(Expression subject, ParserRuleContext test) {
        boolean negated = test.getToken(Cypher25Lexer.NOT, 0) != null;
        Expression predicate;
        if (test instanceof WhenEqualsContext) {
            return source.place(new Binary(BinaryOperator.EQUAL, subject, expression(last(test))), test);
        } else if (test instanceof WhenAdvancedComparisonContext when) {
            return predicate(subject, when.comparisonExpression6());
        } else if (test instanceof NullComparisonContext) {
            Expression.UnaryOperator operator =
                    negated ? Expression.UnaryOperator.IS_NOT_NULL : Expression.UnaryOperator.IS_NULL;
            return source.place(new Unary(operator, subject), test);
        } else if (test instanceof LabelComparisonContext labelled) {
            if (subject instanceof Binary sum && sum.operator() == BinaryOperator.ADD) {
                // No sum has labels, so this can only mean what it did in Cypher 5.
                return source.placeWith(new Binary(sum.operator(), sum.left(), predicate(sum.right(), test)), sum);
            }
            predicate = new HasLabels(subject, labels.ofTest(labelled));
        } else if (test instanceof TypeComparisonContext typed) {
            predicate = new IsTyped(subject, new TypeBuilder(source).type(typed.type()));
        } else if (test instanceof NormalFormComparisonContext normalized) {
            predicate = new IsNormalized(subject, normalForm(normalized.normalForm()));
        } else {
            return binary(subject, test.getChild(0), last(test));
        }
        source.place(predicate, test);
        return negated ? source.place(new Unary(Expression.UnaryOperator.NOT, predicate), test) : predicate;
    }

    static Normalizer.Form normalForm(@Nullable NormalFormContext form) {
        return form == null
                ? Normalizer.Form.NFC
                : Normalizer.Form.valueOf(form.getText().toUpperCase(Locale.ROOT));
    }

    private Expression postfixed(ParserRuleContext rule) {
        int operators = rule.getChildCount() - 1;
        source.descend(operators, rule);
        Expression result = expression(rule.getChild(0));
        for (int i = 1; i <= operators; i++) {
            ParserRuleContext postfix = (ParserRuleContext) rule.getChild(i);
            if (postfix instanceof IndexPostfixContext index) {
                result = source.place(new Subscript(result, expression(index.expression())), index.expression());
            } else if (postfix instanceof RangePostfixContext range) {
                result = source.place(new Slice(result, optional(range.fromExp), optional(range.toExp)), postfix);

            } else {
                result = source.placeWith(new Property(result, terminals.name(postfix)), result);
            }
        }
        source.ascend(operators);
        return result;
    }

    private static ParseTree last(ParserRuleContext rule) {
        return rule.getChild(rule.getChildCount() - 1);
    }
}
