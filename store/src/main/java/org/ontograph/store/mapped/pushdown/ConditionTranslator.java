package org.ontograph.store.mapped.pushdown;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.Comparand;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedComparison;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.pushdown.Untranslatable;

/** Translates conditions. The logic is three-valued in both languages. */
record ConditionTranslator(ExpressionTranslator values) {
    static final String UNKNOWN = "NULL::bool";

    /** Any expression that must be a truth value. */
    String condition(Expression expression) {
        if (values.isGiven(expression)) {
            return values.statement().operand(expression, new OperandForm.Typed(SqlType.BOOLEAN));
        }
        Term term = values.term(expression);
        if (term instanceof Term.Null) {
            return UNKNOWN;
        } else if (term instanceof Term.Scalar truth && truth.type().is(ColumnKind.BOOLEAN)) {
            return truth.sql();
        }
        throw new Untranslatable();
    }

    /** An expression of the statement's own that can only be a truth value. */
    String test(Expression expression) {
        if (expression instanceof Logical logical) {
            String operator = logical.operator() == LogicalOperator.XOR ? " <> " : " " + logical.operator() + " ";
            return logical.operands().stream()
                    .map(this::condition)
                    .reduce((left, right) -> "(" + left + operator + right + ")")
                    .orElseThrow();
        } else if (expression instanceof Unary unary) {
            return switch (unary.operator()) {
                case NOT -> not(condition(unary.operand()));
                case IS_NULL -> isNull(values.term(unary.operand()));
                case IS_NOT_NULL -> not(isNull(values.term(unary.operand())));
                default -> throw new Untranslatable();
            };
        } else if (expression instanceof HasLabels has) {
            return hasLabels(values.term(has.subject()), has.labels());
        } else if (expression instanceof Binary binary) {
            return comparison(binary.left(), binary.operator(), binary.right());
        }
        throw new Untranslatable();
    }

    static boolean matches(ElementTable table, LabelExpression labels) {
        if (labels instanceof LabelExpression.Name name) {
            return table.labels().contains(name.name());
        } else if (labels instanceof LabelExpression.Not not) {
            return !matches(table, not.operand());
        } else if (labels instanceof LabelExpression.And all) {
            return all.operands().stream().map(each -> matches(table, each)).reduce(true, Boolean::logicalAnd);
        } else if (labels instanceof LabelExpression.Or any) {
            return any.operands().stream().map(each -> matches(table, each)).reduce(false, Boolean::logicalOr);
        } else if (labels instanceof LabelExpression.Wildcard) {
            return true;
        }
        throw new Untranslatable();
    }

    private String comparison(Expression left, BinaryOperator operator, Expression right) {
        return switch (operator) {
            case EQUAL -> equal(left, right);
            case NOT_EQUAL -> not(equal(left, right));
            case GREATER -> above(left, right, false);
            case GREATER_OR_EQUAL -> above(left, right, true);
            case LESS -> above(right, left, false);
            case LESS_OR_EQUAL -> above(right, left, true);
            case IN -> values.isGiven(right) ? among(values.term(left), right) : inArray(left, values.term(right));
            case STARTS_WITH -> onText(left, right, (text, part) -> "starts_with(" + text + ", " + part + ")");
            case ENDS_WITH ->
                onText(left, right, (text, part) -> "(right(" + text + ", length(" + part + ")) = " + part + ")");
            case CONTAINS -> onText(left, right, (text, part) -> "(strpos(" + text + ", " + part + ") > 0)");
            default -> throw new Untranslatable();
        };
    }

    private TypedComparison.Given given(Expression expression) {
        return comparand -> values.statement().operand(expression, new OperandForm.Compared(comparand));
    }

    private String equal(Expression left, Expression right) {
        if (values.isGiven(left)) {
            return equal(right, left);
        }
        Term one = values.term(left);
        if (!values.isGiven(right)) {
            return equal(one, values.term(right));
        } else if (one instanceof Term.Element element && right instanceof Variable other) {
            String otherIsNull = condition(new Unary(Expression.UnaryOperator.IS_NULL, right));
            return ifBoth(
                    element.isPresent(),
                    not(otherIsNull),
                    element.isSameAs(values.statement().given(other.name(), element.entity())));
        } else if (one instanceof Term.Null) {
            return UNKNOWN;
        }
        Term.Scalar own = comparable(one);
        boolean equalsNone = values.statement()
                .known(right)
                .filter(value -> !value.isNull() && Comparand.equalsNone(own.type(), value))
                .isPresent();
        return equalsNone
                ? ifBoth(not(isNull(own)), "true", "false")
                : TypedComparison.equal(own.type(), own.sql(), given(right));
    }

    static String equal(Term one, Term other) {
        if (one instanceof Term.Null || other instanceof Term.Null) {
            return UNKNOWN;
        } else if (one instanceof Term.Element first && other instanceof Term.Element second) {
            boolean ofOneTable = first.rows().size() == 1
                    && second.rows().size() == 1
                    && first.rowOf(second.rows().get(0).table()).isPresent();
            return ofOneTable
                    ? first.isSameAs(second)
                    : ifBoth(first.isPresent(), second.isPresent(), first.isSameAs(second));
        }
        Term.Scalar first = comparable(one);
        Term.Scalar second = comparable(other);
        return TypedComparison.equal(first.type(), first.sql(), second.type(), second.sql())
                .orElseThrow(Untranslatable::new);
    }

    private String above(Expression greater, Expression lesser, boolean orEqual) {
        boolean mirrored = values.isGiven(greater);
        Expression limit = mirrored ? greater : lesser;
        Term one = values.term(mirrored ? lesser : greater);
        Term other = values.isGiven(limit) ? one : values.term(limit);
        if (one instanceof Term.Null || other instanceof Term.Null) {
            return UNKNOWN;
        }
        Term.Scalar own = comparable(one);
        if (values.isGiven(limit)) {
            return TypedComparison.beyond(own.type(), own.sql(), !mirrored, orEqual, given(limit));
        }
        Term.Scalar second = comparable(other);
        return TypedComparison.above(own.type(), own.sql(), second.type(), second.sql(), orEqual)
                .orElseThrow(Untranslatable::new);
    }

    private String among(Term element, Expression list) {
        Term.Scalar own = comparable(element);
        return TypedComparison.among(own.type(), own.sql(), comparand -> values.statement()
                        .operand(list, new OperandForm.Choices(comparand)))
                .orElseThrow(Untranslatable::new);
    }

    /** The elements of an array of more dimensions are lists, which equal no scalar. */
    private String inArray(Expression element, Term list) {
        if (list instanceof Term.Null) {
            return UNKNOWN;
        }
        Term.Scalar array = ExpressionTranslator.scalar(list);
        SqlType type = array.type().element();
        if (!array.type().isArray()
                || !values.isGiven(element)
                || !Stream.of(ColumnKind.TEXT, ColumnKind.INTEGER, ColumnKind.BIGINT)
                        .anyMatch(type::is)) {
            throw new Untranslatable();
        }
        String value = given(element).as(new Comparand(type, Comparand.Role.EQUAL));
        return "CASE WHEN array_ndims(" + array.sql() + ") > 1 AND " + value + " IS NOT NULL THEN false ELSE " + value
                + " = ANY (" + array.sql() + ") END";
    }

    private String onText(Expression text, Expression part, BiFunction<String, String, String> test) {
        return test.apply(text(text), text(part));
    }

    /** A column of text stays as it is, so that an index finds a prefix. */
    private String text(Expression expression) {
        if (values.isGiven(expression)) {
            return values.statement().operand(expression, new OperandForm.Typed(SqlType.TEXT));
        }
        Term term = values.term(expression);
        if (term instanceof Term.Null) {
            return "NULL::text";
        } else if (term instanceof Term.Scalar scalar && ExpressionTranslator.isText(scalar)) {
            return TypedSql.sortKey(
                    scalar.type().is(ColumnKind.UUID) ? scalar.type().as(ColumnKind.FOLDED) : scalar.type(),
                    scalar.sql());
        }
        throw new Untranslatable();
    }

    private static String hasLabels(Term subject, LabelExpression labels) {
        if (subject instanceof Term.Null) {
            return UNKNOWN;
        } else if (subject instanceof Term.Element element) {
            List<Row> matching = element.rows().stream()
                    .filter(row -> matches(row.table(), labels))
                    .toList();
            return ifBoth(element.isPresent(), "true", Term.Element.anyPresent(matching));
        }
        throw new Untranslatable();
    }

    private static String isNull(Term term) {
        if (term instanceof Term.Element element) {
            return not(element.isPresent());
        }
        return term instanceof Term.Scalar scalar
                ? TypedSql.isNull(scalar.type(), scalar.asFloat().sql())
                : "true";
    }

    private static Term.Scalar comparable(Term term) {
        if (term instanceof Term.Scalar scalar && TypedSql.isComparable(scalar.type())) {
            return scalar.asFloat();
        }
        throw new Untranslatable();
    }

    /** Null unless two values are there, and then whether a test is true. */
    private static String ifBoth(String one, String other, String test) {
        String truth = test.equals("true") || test.equals("false") ? test : "(" + test + " IS TRUE)";
        return one.equals("true") && other.equals("true")
                ? truth
                : "CASE WHEN " + one + " AND " + other + " THEN " + truth + " END";
    }

    static String not(String condition) {
        return switch (condition) {
            case "true" -> "false";
            case "false" -> "true";
            case UNKNOWN -> UNKNOWN;
            default -> "(NOT " + condition + ")";
        };
    }
}
