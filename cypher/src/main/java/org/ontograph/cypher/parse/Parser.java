package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Precedence;
import org.ontograph.cypher.ast.Syntax;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;

/** A part of the recursive-descent parser. A method reads one construct, from its first token unless it says otherwise. */
abstract class Parser {
    final Reading reading;
    final TokenCursor in;

    Parser(Reading reading) {
        this.reading = reading;
        in = reading.tokens();
    }

    static Expression nothing() {
        return new Literal(NullValue.NULL);
    }

    static Expression text(String value) {
        return new Literal(new StringValue(value));
    }

    final Expression expression() {
        return new ExpressionParser(reading).atLeast(Precedence.OR);
    }

    /** One or more, with commas between them. */
    final List<Expression> expressions() {
        return commaSeparated(this::expression);
    }

    /** One or more. */
    private <T> List<T> commaSeparated(Supplier<T> item) {
        List<T> all = new ArrayList<>();
        do {
            all.add(item.get());
        } while (in.accept(","));
        return all;
    }

    /** Any number of them, and the bracket that closes them. */
    final List<Expression> expressionsUpTo(String bracket) {
        List<Expression> all = in.at(bracket) ? List.of() : expressions();
        in.expect(bracket);
        return all;
    }

    final Expression expressionBefore(String key) {
        Expression expression = expression();
        in.expect(key);
        return expression;
    }

    final @Nullable Expression expressionAfter(String optionalKey) {
        return in.accept(optionalKey) ? expression() : null;
    }

    final String name() {
        return in.expectName().name();
    }

    final String dottedName() {
        String first = name();
        if (!in.at(".")) {
            return first;
        }
        StringBuilder dotted = new StringBuilder(first);
        while (in.accept(".")) {
            dotted.append('.').append(name());
        }
        return dotted.toString();
    }

    /** Whether a name, perhaps with dots, and a parenthesis follow. */
    final boolean atCall() {
        int last = 0;
        while (in.peek(last + 1).is(".") && in.peek(last + 2).isName()) {
            last += 2;
        }
        return in.peek().isName() && in.peek(last + 1).is("(");
    }

    final String variable() {
        Token name = in.expectName();
        reading.noteVariable(name);
        return name.name();
    }

    final String variableBefore(String key) {
        String variable = variable();
        in.expect(key);
        return variable;
    }

    /** One or more, with commas between them. */
    final List<String> variables() {
        return commaSeparated(this::variable);
    }

    final Expression variableExpression() {
        Token first = in.peek();
        return place(new Variable(variable()), first);
    }

    final Expression parameter() {
        Token dollar = in.expect("$");
        boolean isDigits = in.at(Token.Kind.DECIMAL_INTEGER)
                || in.at(Token.Kind.OCTAL_INTEGER)
                || in.at(Token.Kind.NAME_WITH_BAD_START);
        return place(new Parameter(isDigits ? in.next().text() : name()), dollar);
    }

    /** A name as a string literal, for the places where an expression may give it too. */
    final Expression nameLiteral() {
        Token first = in.peek();
        return place(text(name()), first);
    }

    final Expression nameOrParameter() {
        return in.at("$") ? parameter() : nameLiteral();
    }

    final Expression mapOrParameter() {
        return in.at("$") ? parameter() : new CollectionParser(reading).map();
    }

    /** As it was written, from a token to the last that was read. */
    final String writtenSince(Token first) {
        return reading.source().text(first.start(), in.previous().end());
    }

    final <T extends Syntax> T place(T node, Token at) {
        return reading.source().place(node, at.start());
    }

    final <T extends Syntax> T placeWith(T node, Syntax other) {
        return reading.source().place(node, reading.source().offset(other));
    }

    /** Notes where the variable stands that a node declares, if it does. */
    final <T extends Syntax> T declaring(T node, @Nullable Token variable) {
        if (variable != null) {
            reading.source().placeVariable(node, variable.start());
        }
        return node;
    }

    final void refuse(String message, Token at) {
        reading.refuse(() -> error(message, at));
    }

    final CypherException error(String message, Token at) {
        return reading.source().error(Status.SYNTAX_ERROR, message, at.start());
    }
}
