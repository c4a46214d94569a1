package org.ontograph.store.mapped.pushdown;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.Comparand;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.pushdown.Untranslatable;
import org.ontograph.store.sql.SqlText;

/** Translates the expressions that give values. Null is SQL's null. */
final class ExpressionTranslator {
    private static final Map<String, String> DATE_FIELDS = Map.of(
            "year",
            "year",
            "quarter",
            "quarter",
            "month",
            "month",
            "week",
            "week",
            "day",
            "day",
            "dayOfWeek",
            "isodow",
            "ordinalDay",
            "doy");
    private static final Set<String> TIME_FIELDS = Set.of("hour", "minute");
    private static final Map<BinaryOperator, String> ARITHMETIC = Map.of(
            BinaryOperator.ADD, " + ",
            BinaryOperator.SUBTRACT, " - ",
            BinaryOperator.MULTIPLY, " * ",
            BinaryOperator.DIVIDE, " / ",
            BinaryOperator.MODULO, " % ");

    /** Translates a subquery that runs for each row of a branch. */
    @FunctionalInterface
    interface Subqueries {
        Term value(Branch branch, NestedStep.Subquery subquery);
    }

    private final Statement statement;
    private final Branch branch;
    private final Subqueries subqueries;

    ExpressionTranslator(Statement statement, Branch branch, Subqueries subqueries) {
        this.statement = statement;
        this.branch = branch;
        this.subqueries = subqueries;
    }

    Statement statement() {
        return statement;
    }

    /** Whether the expression needs something that only the statement has. */
    boolean owns(Expression expression) {
        Set<String> variables = Expressions.freeVariables(expression);
        statement.requireAvailable(variables);
        return !Collections.disjoint(variables, branch.terms().keySet());
    }

    Term term(Expression expression) {
        if (expression instanceof NestedPlan nested) {
            return subqueries.value(branch, (NestedStep.Subquery) nested.subquery());
        } else if (!owns(expression)) {
            return constant(expression);
        } else if (expression instanceof Variable variable) {
            return branch.term(variable.name());
        } else if (expression instanceof Property property) {
            return property(term(property.subject()), property.key());
        } else if (expression instanceof Binary binary && ARITHMETIC.containsKey(binary.operator())) {
            return arithmetic(binary, false);
        } else if (expression instanceof Case choice) {
            return choice(choice, this::term);
        } else if (expression instanceof FunctionCall call) {
            return function(call);
        }
        return new Term.Scalar(SqlType.BOOLEAN, new ConditionTranslator(this).test(expression));
    }

    /**
     * What to add up for a sum. The order of the addends is not defined, so neither is their rounding, and decimals stay
     * exact. An integer 0 among floats adds nothing, just as null does.
     */
    Term addend(Expression expression) {
        if (expression instanceof Binary binary && ARITHMETIC.containsKey(binary.operator()) && owns(binary)) {
            return arithmetic(binary, true);
        } else if (expression instanceof Case choice && owns(choice)) {
            return choice(choice, result -> isZero(result) ? Term.NULL : addend(result));
        } else if (expression instanceof FunctionCall call
                && call.name().equals("coalesce")
                && call.arguments().size() == 2
                && isZero(call.arguments().get(1))) {
            return addend(call.arguments().get(0));
        }
        return term(expression);
    }

    /** A node or a relationship, be it the statement's or one that it is given; empty for null. */
    Optional<Term.Element> element(String variable, Entity entity) {
        if (!owns(new Variable(variable))) {
            return Optional.of(statement.given(variable, entity));
        }
        Term term = branch.term(variable);
        if (term instanceof Term.Null) {
            return Optional.empty();
        } else if (term instanceof Term.Element element && element.entity() == entity) {
            return Optional.of(element);
        }
        throw new Untranslatable();
    }

    /** A value that is neither an entity nor a sum that may be of either type. */
    static Term.Scalar scalar(Term term) {
        if (term instanceof Term.Scalar scalar && !scalar.isTotal()) {
            return scalar;
        }
        throw new Untranslatable();
    }

    private Term constant(Expression expression) {
        Value value = statement.known(expression).orElseThrow(Untranslatable::new);
        SqlType type =
                switch (value.kind()) {
                    case INTEGER -> Comparand.fitsFloat((IntegerValue) value) ? SqlType.INTEGER : SqlType.BIGINT;
                    case FLOAT -> SqlType.DOUBLE;
                    case STRING -> SqlType.TEXT;
                    case BOOLEAN, NULL -> SqlType.BOOLEAN;
                    case DATE -> SqlType.DATE;
                    case LOCAL_DATE_TIME -> SqlType.TIMESTAMP;
                    case DATE_TIME -> SqlType.TIMESTAMPTZ;
                    default -> throw new Untranslatable();
                };
        return value.isNull() ? Term.NULL : given(expression, type);
    }

    private Term.Scalar given(Expression expression, SqlType type) {
        return new Term.Scalar(type, statement.operand(expression, new OperandForm.Typed(type)));
    }

    /** Whether only running the statement tells the type of the expression's value. */
    private boolean isOpen(Expression expression) {
        return isGiven(expression) && statement.known(expression).isEmpty();
    }

    /** Whether the engine computes it, and gives SQL the value. */
    boolean isGiven(Expression expression) {
        return !(expression instanceof NestedPlan) && !owns(expression);
    }

    private boolean isZero(Expression expression) {
        return statement
                .known(expression)
                .filter(value -> value instanceof IntegerValue integer && integer.value() == 0)
                .isPresent();
    }

    private Term property(Term subject, String key) {
        if (subject instanceof Term.Element element) {
            List<Term> values = element.rows().stream()
                    .filter(row -> row.table().hasProperty(key))
                    .<Term>map(row -> new Term.Scalar(
                            row.table().column(key).propertyType(),
                            branch.joins().column(row, key)))
                    .toList();
            return values.size() == 1
                    ? values.get(0)
                    : combine(values, sql -> "coalesce(" + String.join(", ", sql) + ")");
        }
        return subject instanceof Term.Null ? subject : component(scalar(subject), key);
    }

    /** The infinities fail the cast, and Cypher counts the years before 1 from 0. */
    private static Term component(Term.Scalar time, String key) {
        SqlType type = time.type();
        boolean hasTime = type.is(ColumnKind.TIMESTAMP) || type.is(ColumnKind.TIMESTAMPTZ);
        String field = hasTime && TIME_FIELDS.contains(key) ? key : type.hasDate() ? DATE_FIELDS.get(key) : null;
        if (field == null) {
            throw new Untranslatable();
        }
        String local = local(time);
        String part = "coalesce(date_part('" + field + "', " + local + "), date_part('epoch', " + local + "))::int8";
        return new Term.Scalar(
                SqlType.INTEGER,
                Statement.MAY_FAIL
                        + (key.equals("year")
                                ? "(" + part + " + (" + time.sql() + " < " + firstDay(type) + ")::int4)"
                                : part));
    }

    private static String firstDay(SqlType type) {
        return type.is(ColumnKind.TIMESTAMPTZ) ? "'0001-01-01T00:00Z'" : "'0001-01-01'";
    }

    private static String local(Term.Scalar time) {
        return time.type().is(ColumnKind.TIMESTAMPTZ) ? "(" + time.sql() + " AT TIME ZONE 'UTC')" : time.sql();
    }

    private Term arithmetic(Binary binary, boolean exactly) {
        Function<Expression, Term> operand = each -> exactly && each instanceof Binary ? addend(each) : term(each);
        boolean leftIsOpen = isOpen(binary.left());
        Term known = operand.apply(leftIsOpen ? binary.right() : binary.left());
        Expression otherSide = leftIsOpen ? binary.left() : binary.right();
        Term other = isOpen(otherSide) ? beside(scalar(known), otherSide) : operand.apply(otherSide);
        if (known instanceof Term.Null || other instanceof Term.Null) {
            return Term.NULL;
        }
        Term.Scalar left = scalar(leftIsOpen ? other : known);
        Term.Scalar right = scalar(leftIsOpen ? known : other);
        String operator = requireNonNull(ARITHMETIC.get(binary.operator()));
        if (binary.operator() == BinaryOperator.ADD && isText(left) && isText(right)) {
            return new Term.Scalar(
                    SqlType.TEXT,
                    "(" + left.canonical().sql() + " || " + right.canonical().sql() + ")");
        } else if (isInteger(left) && isInteger(right)) {
            return failing(
                    SqlType.BIGINT,
                    left.canonical().sql() + operator + right.canonical().sql());
        } else if (!left.type().isNumber() || !right.type().isNumber() || binary.operator() == BinaryOperator.MODULO) {
            throw new Untranslatable();
        } else if (exactly && binary.operator() != BinaryOperator.DIVIDE && isExact(left) && isExact(right)) {
            return failing(SqlType.NUMERIC, left.sql() + operator + right.sql());
        }
        return failing(
                SqlType.DOUBLE,
                left.canonical().sql() + "::float8" + operator
                        + right.canonical().sql() + "::float8");
    }

    /** An operand of arithmetic is taken to be like the other. Beside a float, an integer will do too. */
    private Term beside(Term.Scalar known, Expression open) {
        if (known.type().cypherKind() == Value.Kind.FLOAT) {
            return new Term.Scalar(
                    SqlType.DOUBLE,
                    statement.operand(
                            open, new OperandForm.Compared(new Comparand(SqlType.DOUBLE, Comparand.Role.EQUAL))));
        }
        return given(open, isText(known) ? SqlType.TEXT : SqlType.BIGINT);
    }

    private Term choice(Case choice, Function<Expression, Term> result) {
        ConditionTranslator conditions = new ConditionTranslator(this);
        List<String> tests = choice.branches().stream()
                .map(when -> conditions.condition(when.condition()))
                .toList();
        List<Expression> results = Stream.concat(
                        choice.branches().stream().map(When::result), Stream.of(choice.otherwise()))
                .toList();
        return combine(alike(results, result), values -> IntStream.range(0, tests.size())
                .mapToObj(i -> " WHEN " + tests.get(i) + " THEN " + values.get(i))
                .collect(Collectors.joining("", "CASE", " ELSE " + values.get(tests.size()) + " END")));
    }

    /** Translates values of which any may become the result. One whose type is open must be of the others' type. */
    private List<Term> alike(List<Expression> expressions, Function<Expression, Term> translation) {
        Map<Expression, Term> terms = new HashMap<>();
        expressions.stream().filter(each -> !isOpen(each)).forEach(each -> terms.put(each, translation.apply(each)));
        return expressions.stream()
                .map(each -> requireNonNullElseGet(terms.get(each), () -> given(each, openType(terms.values()))))
                .toList();
    }

    private static SqlType openType(Collection<Term> others) {
        SqlType type = TypedSql.canonicalType(commonType(others));
        if (!TypedSql.isComparable(type)) {
            throw new Untranslatable();
        }
        return type.is(ColumnKind.INTEGER) ? SqlType.BIGINT : type;
    }

    private static SqlType commonType(Collection<Term> terms) {
        return Term.Scalar.commonType(terms.stream()
                .filter(term -> !(term instanceof Term.Null))
                .map(term -> scalar(term).type())
                .toList());
    }

    private static Term combine(List<Term> terms, Function<List<String>, String> sql) {
        if (terms.stream().allMatch(Term.Null.class::isInstance)) {
            return Term.NULL;
        }
        SqlType common = commonType(terms);
        // In these types SQL has a value where Cypher has null.
        boolean hidesNulls = common.is(ColumnKind.WHOLE) || common.is(ColumnKind.JSON);
        SqlType type = hidesNulls ? TypedSql.canonicalType(common) : common;
        return new Term.Scalar(
                type,
                sql.apply(terms.stream()
                        .map(term -> term instanceof Term.Scalar scalar
                                ? (hidesNulls ? scalar.canonical().sql() : scalar.convertedTo(type))
                                : "NULL")
                        .toList()));
    }

    private Term function(FunctionCall call) {
        if (call.name().equals("coalesce")) {
            return combine(alike(call.arguments(), this::term), sql -> "coalesce(" + String.join(", ", sql) + ")");
        } else if (call.arguments().size() != 1) {
            throw new Untranslatable();
        }
        Term argument = term(call.arguments().get(0));
        if (call.name().equals("type")
                && argument instanceof Term.Element element
                && element.entity() == Entity.RELATIONSHIP) {
            return new Term.Scalar(
                    SqlType.TEXT,
                    element.rows().stream()
                            .map(row -> " WHEN " + row.isPresent() + " THEN "
                                    + SqlText.literal(row.table().labels().get(0), "text"))
                            .collect(Collectors.joining("", "CASE", " END")));
        }
        return ofScalar(call.name(), scalar(argument));
    }

    private static Term ofScalar(String function, Term.Scalar value) {
        SqlType type = value.type();
        String sql = value.canonical().sql();
        if (function.equals("size") && isText(value)) {
            return new Term.Scalar(SqlType.INTEGER, "length(" + sql + ")");
        } else if (function.equals("size") && type.isArray()) {
            return new Term.Scalar(SqlType.INTEGER, "coalesce(array_length(" + sql + ", 1), cardinality(" + sql + "))");
        } else if (function.equals("toFloat") && type.isNumber()) {
            return new Term.Scalar(SqlType.DOUBLE, sql + "::float8");
        } else if (function.equals("toInteger") && isInteger(value)) {
            return value;
        } else if (function.equals("toString") && (isInteger(value) || isText(value))) {
            return new Term.Scalar(SqlType.TEXT, sql + "::text");
        } else if (function.equals("abs") && type.isNumber()) {
            return failing(value.canonical().type(), "abs(" + sql + ")");
        } else if (function.equals("date") && type.hasDate()) {
            return new Term.Scalar(SqlType.DATE, local(value) + "::date");
        }
        throw new Untranslatable();
    }

    private static Term.Scalar failing(SqlType type, String sql) {
        return new Term.Scalar(type, Statement.MAY_FAIL + "(" + sql + ")");
    }

    static boolean isText(Term.Scalar value) {
        return value.type().cypherKind() == Value.Kind.STRING;
    }

    static boolean isInteger(Term.Scalar value) {
        return value.type().cypherKind() == Value.Kind.INTEGER;
    }

    /** Whether SQL computes with the value, as it is, without rounding. */
    static boolean isExact(Term.Scalar value) {
        return Stream.of(ColumnKind.INTEGER, ColumnKind.BIGINT, ColumnKind.DECIMAL, ColumnKind.NUMERIC)
                .anyMatch(value.type()::is);
    }
}
