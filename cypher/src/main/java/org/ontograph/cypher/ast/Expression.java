package org.ontograph.cypher.ast;

import java.text.Normalizer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.Value;

/** An expression, as the parser gives it and as later stages rewrite it. {@link Expressions} walks one. */
public sealed interface Expression extends Syntax {
    /** A null, boolean, number or string. */
    record Literal(Value value) implements Expression {
        /** Unlike their values, the literals 1 and 1.0 differ. */
        @Override
        public boolean equals(Object other) {
            return other instanceof Literal literal
                    && value.kind() == literal.value.kind()
                    && value.equals(literal.value);
        }

        @Override
        public int hashCode() {
            return value.hashCode();
        }
    }

    record Parameter(String name) implements Expression {}

    record Variable(String name) implements Expression {}

    record Property(Expression subject, String key) implements Expression {}

    record Subscript(Expression subject, Expression index) implements Expression {}

    record Slice(Expression list, @Nullable Expression from, @Nullable Expression to) implements Expression {}

    record ListLiteral(List<Expression> elements) implements Expression {}

    record MapLiteral(List<MapEntry> entries) implements Expression {}

    /** {@code n {.*, .key, variable, key: value}}, with the short forms spelled out as entries. */
    record MapProjection(Expression subject, boolean allProperties, List<MapEntry> entries) implements Expression {}

    record Unary(UnaryOperator operator, Expression operand) implements Expression {}

    /** A chain such as {@code a < b < c} is a conjunction of these. */
    record Binary(BinaryOperator operator, Expression left, Expression right) implements Expression {}

    /** AND, OR or XOR over two or more operands; flat, so that a long condition is not a deep tree. */
    record Logical(LogicalOperator operator, List<Expression> operands) implements Expression {}

    record HasLabels(Expression subject, LabelExpression labels) implements Expression {}

    record IsTyped(Expression subject, CypherType type) implements Expression {}

    record IsNormalized(Expression subject, Normalizer.Form form) implements Expression {}

    /** CASE. The simple form is spelled out as comparisons with its operand. */
    record Case(List<When> branches, Expression otherwise) implements Expression {}

    /** Once checked, it has the library's spelling of the name. {@code count(*)} is {@code count(true)}. */
    record FunctionCall(String name, boolean distinct, List<Expression> arguments) implements Expression {}

    record Comprehension(String variable, Expression list, @Nullable Expression where, @Nullable Expression result)
            implements Expression {}

    record Quantified(Quantifier quantifier, String variable, Expression list, Expression predicate)
            implements Expression {}

    record Reduce(String accumulator, Expression initial, String variable, Expression list, Expression step)
            implements Expression {}

    /** Whether the predicate holds after each step of the reduction. It sees both of its variables. */
    record AllReduce(Reduce reduction, Expression predicate) implements Expression {}

    /** A map with an entry for each element of a list, or, with a {@code keyVariable}, for each entry of a map. */
    record MapComprehension(
            @Nullable String keyVariable,
            String variable,
            Expression source,
            @Nullable Expression where,
            Expression key,
            Expression value)
            implements Expression {
        public List<String> variables() {
            return keyVariable == null ? List.of(variable) : List.of(keyVariable, variable);
        }
    }

    /**
     * EXISTS, COUNT or COLLECT, in which every outer variable is visible. Once checked, pattern predicates, pattern
     * comprehensions and shortestPath expressions have this form too.
     */
    record Subquery(SubqueryKind kind, Query query) implements Expression {}

    /** A pattern, or a shortestPath of one, written as an expression. The checker replaces it. */
    record PatternExpression(PathPattern pattern) implements Expression {}

    /** The checker replaces it. */
    record PatternComprehension(PathPattern pattern, @Nullable Expression where, Expression result)
            implements Expression {}

    /** Made by the planner: the path through nodes, relationships and lists of relationships, starting at a node. */
    record PathOf(List<Expression> steps) implements Expression {}

    /** Made by the planner: a subquery that runs when it is evaluated, and the outer variables that it reads. */
    record NestedPlan(Planned subquery, List<Expression> reads) implements Expression {}

    /** A subquery as the planner keeps it. */
    interface Planned {}

    record MapEntry(String key, Expression value) implements Syntax {}

    record When(Expression condition, Expression result) implements Syntax {}

    enum UnaryOperator {
        NOT,
        NEGATE,
        PLUS,
        IS_NULL,
        IS_NOT_NULL
    }

    enum BinaryOperator {
        EQUAL,
        NOT_EQUAL,
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        GREATER_OR_EQUAL,
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        MODULO,
        POWER,
        CONCATENATE,
        IN,
        STARTS_WITH,
        ENDS_WITH,
        CONTAINS,
        MATCHES
    }

    enum LogicalOperator {
        AND,
        OR,
        XOR
    }

    enum Quantifier {
        ALL,
        ANY,
        NONE,
        SINGLE
    }

    enum SubqueryKind {
        EXISTS,
        COUNT,
        COLLECT
    }
}
