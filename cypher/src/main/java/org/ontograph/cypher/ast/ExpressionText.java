package org.ontograph.cypher.ast;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression.AllReduce;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.IsNormalized;
import org.ontograph.cypher.ast.Expression.IsTyped;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.MapComprehension;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.PathOf;
import org.ontograph.cypher.ast.Expression.PatternComprehension;
import org.ontograph.cypher.ast.Expression.PatternExpression;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.ast.Expression.Slice;
import org.ontograph.cypher.ast.Expression.Subquery;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.ValueText;

/** Writes expressions as Cypher. The text of a parsed expression parses to the same expression. */
public final class ExpressionText {

    private static final Set<String> NEEDS_QUOTES =
            Set.of("true", "false", "null", "nan", "inf", "infinity", "not", "distinct", "case", "where", "is");

    private static final Set<String> END_IN_KEYWORD = Set.of("vector", "vector_distance", "vector_norm");

    private ExpressionText() {}

    /** A variable, label or key, in backticks if it needs them. */
    public static String name(String name) {
        return NEEDS_QUOTES.contains(name.toLowerCase(Locale.ROOT)) ? Names.quoted(name) : Names.quotedIfNeeded(name);
    }

    public static String of(Expression expression) {
        if (expression instanceof Logical e) {
            return join(e.operands(), operand -> above(level(e), operand), " " + e.operator() + " ");
        } else if (expression instanceof Binary e) {
            boolean chains = level(e).compareTo(Precedence.PREDICATE) > 0 && level(e.left()) == level(e);
            return (chains ? of(e.left()) : above(level(e), e.left())) + " " + symbol(e.operator()) + " "
                    + above(level(e), e.right());
        } else if (expression instanceof Unary e) {
            String operand = above(level(e), e.operand());
            return switch (e.operator()) {
                case NOT -> "NOT " + operand;
                case NEGATE -> e.operand() instanceof Literal ? "-(" + of(e.operand()) + ")" : "-" + operand;
                case PLUS -> "+" + operand;
                case IS_NULL -> operand + " IS NULL";
                case IS_NOT_NULL -> operand + " IS NOT NULL";
            };
        } else if (expression instanceof IsTyped e) {
            return above(Precedence.PREDICATE, e.subject()) + " IS :: " + Types.name(e.type());
        } else if (expression instanceof IsNormalized e) {
            return above(Precedence.PREDICATE, e.subject()) + " IS " + e.form() + " NORMALIZED";
        } else if (expression instanceof HasLabels e) {
            return subject(e.subject()) + ":" + PatternText.of(e.labels());
        } else if (expression instanceof Property e) {
            return subject(e.subject()) + "." + name(e.key());
        } else if (expression instanceof Subscript e) {
            return subject(e.subject()) + "[" + of(e.index()) + "]";
        } else if (expression instanceof Slice e) {
            return subject(e.list()) + "[" + after("", e.from()) + ".." + after("", e.to()) + "]";
        }
        return operand(expression);
    }

    private static String operand(Expression expression) {
        if (expression instanceof Literal e) {
            return ValueText.literal(e.value());
        } else if (expression instanceof Variable e) {
            return name(e.name());
        } else if (expression instanceof Parameter e) {
            return "$" + name(e.name());
        } else if (expression instanceof FunctionCall e) {
            return call(e);
        } else if (expression instanceof ListLiteral e) {
            return "[" + join(e.elements(), ExpressionText::element, ", ") + "]";
        } else if (expression instanceof MapLiteral e) {
            return "{" + entries(e.entries()) + "}";
        } else if (expression instanceof MapProjection e) {
            String all = !e.allProperties() ? "" : e.entries().isEmpty() ? ".*" : ".*, ";
            return subject(e.subject()) + "{" + all + entries(e.entries()) + "}";
        } else if (expression instanceof Case e) {
            return "CASE"
                    + join(e.branches(), when -> " WHEN " + of(when.condition()) + " THEN " + of(when.result()), "")
                    + " ELSE " + of(e.otherwise()) + " END";
        } else if (expression instanceof Comprehension e) {
            return "[" + name(e.variable()) + " IN " + beforeBar("", e.list()) + beforeBar(" WHERE ", e.where())
                    + after(" | ", e.result()) + "]";
        } else if (expression instanceof Quantified e) {
            return e.quantifier().name().toLowerCase(Locale.ROOT) + "(" + name(e.variable()) + " IN " + of(e.list())
                    + " WHERE " + of(e.predicate()) + ")";
        } else if (expression instanceof Reduce e) {
            return "reduce(" + reduction(e) + ")";
        } else if (expression instanceof AllReduce e) {
            return "allReduce(" + reduction(e.reduction()) + ", " + of(e.predicate()) + ")";
        } else if (expression instanceof MapComprehension e) {
            return "{" + join(e.variables(), ExpressionText::name, ": ") + " IN " + beforeBar("", e.source())
                    + beforeBar(" WHERE ", e.where()) + " | " + above(Precedence.PREDICATE, e.key()) + ": "
                    + of(e.value())
                    + "}";
        } else if (expression instanceof Subquery e) {
            return e.kind() + " { " + SubqueryText.of(e.query()) + " }";
        } else if (expression instanceof PatternExpression e) {
            return PatternText.of(e.pattern());
        } else if (expression instanceof PatternComprehension e) {
            return "[" + PatternText.of(e.pattern()) + beforeBar(" WHERE ", e.where()) + " | " + of(e.result()) + "]";
        }
        return (expression instanceof PathOf ? "path(" : "subquery(") + list(Expressions.children(expression)) + ")";
    }

    private static String reduction(Reduce reduce) {
        return name(reduce.accumulator()) + " = " + of(reduce.initial()) + ", " + name(reduce.variable()) + " IN "
                + beforeBar("", reduce.list()) + " | " + of(reduce.step());
    }

    private static String call(FunctionCall call) {
        if (call.name().equals("count")
                && !call.distinct()
                && call.arguments().equals(List.of(new Literal(BooleanValue.TRUE)))) {
            return "count(*)";
        }
        int last = call.arguments().size() - 1;
        if (END_IN_KEYWORD.contains(call.name().toLowerCase(Locale.ROOT))
                && last > 0
                && call.arguments().get(last) instanceof Literal keyword) {
            return call.name() + "(" + list(call.arguments().subList(0, last)) + ", "
                    + ValueText.toString(keyword.value()) + ")";
        }
        return call.name() + "(" + (call.distinct() ? "DISTINCT " : "") + list(call.arguments()) + ")";
    }

    /** Without parentheses, {@code [x IN list]} would be a comprehension. */
    private static String element(Expression element) {
        String text = of(element);
        return level(element).compareTo(Precedence.PREDICATE) <= 0 && text.contains(" IN ") ? "(" + text + ")" : text;
    }

    /** A bar would continue a label expression or a type. */
    private static String beforeBar(String keyword, @Nullable Expression expression) {
        String text = after("", expression);
        return expression == null ? "" : keyword + (text.contains(":") ? "(" + text + ")" : text);
    }

    private static String entries(List<MapEntry> entries) {
        return join(entries, entry -> name(entry.key()) + ": " + of(entry.value()), ", ");
    }

    private static String subject(Expression subject) {
        return above(Precedence.SIGN, subject);
    }

    private static String above(Precedence level, Expression operand) {
        return level(operand).compareTo(level) > 0 ? of(operand) : "(" + of(operand) + ")";
    }

    static String after(String keyword, @Nullable Expression expression) {
        return expression == null ? "" : keyword + of(expression);
    }

    static String list(List<Expression> expressions) {
        return join(expressions, ExpressionText::of, ", ");
    }

    static <T> String join(List<T> items, Function<T, String> text, String separator) {
        return items.stream().map(text).collect(Collectors.joining(separator));
    }

    private static Precedence level(Expression expression) {
        if (expression instanceof Logical e) {
            return Precedence.valueOf(e.operator().name());
        } else if (expression instanceof Unary e) {
            return switch (e.operator()) {
                case NOT -> Precedence.NOT;
                case NEGATE, PLUS -> Precedence.SIGN;
                case IS_NULL, IS_NOT_NULL -> Precedence.PREDICATE;
            };
        } else if (expression instanceof Binary e) {
            return switch (e.operator()) {
                case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> Precedence.COMPARISON;
                case IN, STARTS_WITH, ENDS_WITH, CONTAINS, MATCHES -> Precedence.PREDICATE;
                case ADD, SUBTRACT, CONCATENATE -> Precedence.SUM;
                case MULTIPLY, DIVIDE, MODULO -> Precedence.PRODUCT;
                case POWER -> Precedence.POWER;
            };
        } else if (expression instanceof PatternExpression) {
            return Precedence.PREDICATE;
        }
        return expression instanceof IsTyped || expression instanceof IsNormalized || expression instanceof HasLabels
                ? Precedence.PREDICATE
                : Precedence.OPERAND;
    }

    private static String symbol(BinaryOperator operator) {
        return switch (operator) {
            case EQUAL -> "=";
            case NOT_EQUAL -> "<>";
            case LESS -> "<";
            case LESS_OR_EQUAL -> "<=";
            case GREATER -> ">";
            case GREATER_OR_EQUAL -> ">=";
            case ADD -> "+";
            case SUBTRACT -> "-";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            case MODULO -> "%";
            case POWER -> "^";
            case CONCATENATE -> "||";
            case MATCHES -> "=~";
            case IN, STARTS_WITH, ENDS_WITH, CONTAINS -> operator.name().replace('_', ' ');
        };
    }
}
