package org.ontograph.store.pushdown;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.sql.SqlText;

/** Translates the expressions that mean the same in SQL. Null is SQL's null, and the logic is three-valued in both. */
final class ExpressionTranslator {
    private final Block block;

    ExpressionTranslator(Block block) {
        this.block = block;
    }

    Term translate(Expression expression) {
        if (!block.owns(expression)) {
            throw new Untranslatable();
        } else if (expression instanceof Variable variable) {
            return requireNonNull(block.terms().get(variable.name()));
        } else if (expression instanceof Property property) {
            String stored = Predicates.property(block.row(entity(property.subject())), property.key());
            return Term.of(Representation.STORED, "nullif(" + stored + ", 'null')");
        } else if (expression instanceof HasLabels has) {
            return condition(labels(entity(has.subject()), has.labels()));
        } else if (expression instanceof Binary binary) {
            return binary(binary);
        } else if (expression instanceof Unary unary) {
            return unary(unary);
        } else if (expression instanceof Logical logical) {
            return logical(logical);
        } else if (expression instanceof FunctionCall call) {
            return function(call);
        }
        throw new Untranslatable();
    }

    /** A value as jsonb, be it computed here or given. */
    Term stored(Expression expression, OperandUsage usage) {
        return block.owns(expression)
                ? translate(expression).asStored()
                : Term.of(Representation.STORED, block.statement().operand(expression, usage));
    }

    /** A value as a condition. Any stored value but a boolean is an error, which Java reports. */
    Term truth(Expression expression) {
        if (!block.owns(expression)) {
            return Term.of(Representation.BOOLEAN, block.statement().operand(expression, OperandUsage.TRUTH));
        }
        Term term = translate(expression);
        return term.representation() == Representation.STORED
                ? condition(term.sql() + " = 'true'", term).doubting("jsonb_typeof(" + term.sql() + ") <> 'boolean'")
                : term.expect(Representation.BOOLEAN);
    }

    private Term entity(Expression expression) {
        Term term = translate(expression);
        if (!term.isEntity()) {
            throw new Untranslatable();
        }
        return term;
    }

    private Term binary(Binary binary) {
        Expression left = binary.left();
        Expression right = binary.right();
        return switch (binary.operator()) {
            case EQUAL -> equality(left, " = ", right);
            case NOT_EQUAL -> equality(left, " <> ", right);
            case LESS -> order(left, right, " < 0");
            case LESS_OR_EQUAL -> order(left, right, " <= 0");
            case GREATER -> order(right, left, " < 0");
            case GREATER_OR_EQUAL -> order(right, left, " <= 0");
            case IN ->
                block.owns(right)
                        ? membership(left, right)
                        : withGiven(
                                binary, OperandUsage.CHOICES, (value, choices) -> value + " = ANY (" + choices + ")");
            case STARTS_WITH -> onText(binary, (text, part) -> "starts_with(" + text + ", " + part + ")");
            case ENDS_WITH -> onText(binary, (text, part) -> "right(" + text + ", length(" + part + ")) = " + part);
            case CONTAINS -> onText(binary, (text, part) -> "strpos(" + text + ", " + part + ") > 0");
            default -> throw new Untranslatable();
        };
    }

    private Term equality(Expression left, String operator, Expression right) {
        if (!block.owns(left)) {
            return equality(right, operator, left);
        }
        Term one = translate(left);
        if (one.representation() == Representation.NODE && right instanceof Variable other) {
            return condition(one.sql() + operator + block.node(other.name()));
        }
        if (one.isEntity()) {
            return condition(one.sql()
                    + operator
                    + translate(right).expect(one.representation()).sql());
        }
        Term other = stored(right, OperandUsage.EQUATED);
        return doubtingTwoStored(
                condition(one.asStored().sql() + operator + other.sql(), one, other), left, right, one.asStored());
    }

    private Term order(Expression lesser, Expression greater, String test) {
        Term one = stored(lesser, OperandUsage.ORDERED);
        Term other = stored(greater, OperandUsage.ORDERED);
        Term term = condition("ontograph.precedence(" + one.sql() + ", " + other.sql() + ")" + test, one, other);
        return doubtingTwoStored(term, lesser, greater, one);
    }

    /** A given value is checked before it is sent. Two stored ones may both be NaN, or of a kind without an order. */
    private Term doubtingTwoStored(Term comparison, Expression left, Expression right, Term either) {
        return block.owns(left) && block.owns(right)
                ? comparison.doubting("jsonb_typeof(" + either.sql() + ") IN ('array', 'object')")
                : comparison;
    }

    private Term membership(Expression element, Expression list) {
        if (block.owns(element)) {
            throw new Untranslatable();
        }
        Term stored = translate(list).expect(Representation.STORED);
        String given = block.statement().operand(element, OperandUsage.SCALAR);
        return condition(stored.sql() + " <> '[]' AND " + stored.sql() + " @> " + given, stored)
                .doubting("jsonb_typeof(" + stored.sql() + ") <> 'array' OR " + stored.sql() + " @> 'null'");
    }

    private Term onText(Binary binary, BiFunction<String, String, String> test) {
        return withGiven(
                binary,
                OperandUsage.SEARCHED,
                (value, part) -> test.apply("ontograph.text_of(" + value + ") COLLATE \"C\"", part));
    }

    private Term withGiven(Binary binary, OperandUsage usage, BiFunction<String, String, String> test) {
        if (block.owns(binary.right())) {
            throw new Untranslatable();
        }
        Term value = translate(binary.left()).asStored();
        return condition(test.apply(value.sql(), block.statement().operand(binary.right(), usage)), value);
    }

    private Term unary(Unary unary) {
        Term operand = unary.operator() == UnaryOperator.NOT ? truth(unary.operand()) : translate(unary.operand());
        return switch (unary.operator()) {
            case NOT -> condition("NOT " + operand.sql(), operand);
            case IS_NULL -> condition(operand.sql() + " IS NULL", operand);
            case IS_NOT_NULL -> condition(operand.sql() + " IS NOT NULL", operand);
            default -> throw new Untranslatable();
        };
    }

    private Term logical(Logical logical) {
        String operator = logical.operator() == LogicalOperator.XOR ? " <> " : " " + logical.operator() + " ";
        return logical.operands().stream()
                .map(this::truth)
                .reduce((left, right) -> condition(left.sql() + operator + right.sql(), left, right))
                .orElseThrow();
    }

    private Term function(FunctionCall call) {
        return switch (call.name()) {
            case "id" ->
                Term.of(Representation.INTEGER, entity(call.arguments().get(0)).sql());
            case "coalesce" ->
                call.arguments().stream()
                        .map(argument -> stored(argument, OperandUsage.SCALAR))
                        .reduce((first, next) -> Term.of(
                                Representation.STORED,
                                "coalesce(" + first.sql() + ", " + next.sql() + ")",
                                first,
                                next))
                        .orElseThrow();
            case "type" ->
                Term.of(
                        Representation.STORED,
                        "to_jsonb(" + typeOf(translate(call.arguments().get(0))) + ")");
            default -> throw new Untranslatable();
        };
    }

    private String labels(Term entity, LabelExpression labels) {
        if (labels instanceof LabelExpression.Name name) {
            return entity.representation() == Representation.NODE
                    ? Predicates.matches(Entity.NODE, block.row(entity), List.of(name.name()))
                    : typeOf(entity) + " = " + SqlText.literal(name.name());
        } else if (labels instanceof LabelExpression.Not not) {
            return "NOT (" + labels(entity, not.operand()) + ")";
        } else if (labels instanceof LabelExpression.And all) {
            return joined(entity, all.operands(), ") AND (");
        } else if (labels instanceof LabelExpression.Or any) {
            return joined(entity, any.operands(), ") OR (");
        }
        throw new Untranslatable();
    }

    private String joined(Term entity, List<LabelExpression> operands, String separator) {
        return operands.stream()
                .map(operand -> labels(entity, operand))
                .collect(Collectors.joining(separator, "(", ")"));
    }

    private static String typeOf(Term relationship) {
        return relationship.expect(Representation.RELATIONSHIP).columns().get(2);
    }

    private static Term condition(String sql, Term... parts) {
        return Term.of(Representation.BOOLEAN, "(" + sql + ")", parts);
    }
}
