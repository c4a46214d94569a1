package org.ontograph.cypher.parse;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.AllReduce;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.PatternExpression;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Quantifier;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.value.BooleanValue;

/** Reads function calls, and the forms that look like one but have a syntax of their own. */
final class CallParser extends Parser {
    private static final Set<String> SPECIAL_FORMS = Set.of(
            "REDUCE",
            "ALLREDUCE",
            "ALL",
            "ANY",
            "NONE",
            "SINGLE",
            "NORMALIZE",
            "TRIM",
            "VECTOR",
            "VECTOR_DISTANCE",
            "VECTOR_NORM",
            "PROPERTY_EXISTS",
            "SHORTESTPATH",
            "ALLSHORTESTPATHS");
    private static final Set<String> NORMS = Set.of("EUCLIDEAN", "MANHATTAN");
    private static final Set<String> DISTANCES =
            Set.of("COSINE", "DOT", "EUCLIDEAN", "EUCLIDEAN_SQUARED", "HAMMING", "MANHATTAN");

    CallParser(Reading reading) {
        super(reading);
    }

    Expression call() {
        if (in.at("COUNT", "(") && in.peek(2).is("*")) {
            in.expectPhrase("COUNT", "(", "*", ")");
            return function("count", new Literal(BooleanValue.TRUE));
        } else if (in.atAny(SPECIAL_FORMS) && in.peek(1).is("(")) {
            if (in.choose(Ambiguity.SPECIAL_FORM, true)) {
                return specialForm();
            } else if (in.at("ALLREDUCE")) {
                return malformedAllReduce();
            }
        }
        String name = dottedName();
        in.expect("(");
        boolean distinct = in.acceptKeyword("DISTINCT");
        if (!distinct) {
            in.acceptKeyword("ALL");
        }
        return new FunctionCall(name, distinct, expressionsUpTo(")"));
    }

    private Expression specialForm() {
        if (PatternParser.isShortestPath(in.peek())) {
            return new PatternExpression(new PatternParser(reading).path(null));
        }
        Token word = in.next();
        if (word.is("REDUCE") || word.is("ALLREDUCE")) {
            in.awaitBar();
        }
        in.expect("(");
        Expression form =
                switch (word.key()) {
                    case "REDUCE" -> reduce();
                    case "ALLREDUCE" -> new AllReduce(place(reduce(), word), afterComma());
                    case "NORMALIZE" -> function("normalize", expression(), text(normalForm()));
                    case "TRIM" -> trim();
                    case "VECTOR" ->
                        function(
                                word.text(),
                                expressionBefore(","),
                                expressionBefore(","),
                                text(new TypeParser(reading).coordinateType().name()));
                    case "VECTOR_DISTANCE" ->
                        function(
                                word.text(),
                                expressionBefore(","),
                                expressionBefore(","),
                                text(in.expectAny(DISTANCES).key()));
                    case "VECTOR_NORM" ->
                        function(
                                word.text(),
                                expressionBefore(","),
                                text(in.expectAny(NORMS).key()));
                    case "PROPERTY_EXISTS" -> propertyExists();
                    default -> quantified(word);
                };
        in.expect(")");
        return form;
    }

    private Expression malformedAllReduce() {
        refuse(
                "Invalid syntax for the `allReduce` function. Write allReduce(accumulator = initial, variable IN list | step, predicate).",
                in.next());
        in.expect("(");
        do {
            expression();
        } while (in.acceptEither(",", "|"));
        in.expect(")");
        return nothing();
    }

    private Reduce reduce() {
        return new Reduce(
                variableBefore("="), expressionBefore(","), variableBefore("IN"), expressionBefore("|"), expression());
    }

    private Expression afterComma() {
        in.expect(",");
        return expression();
    }

    private String normalForm() {
        return in.accept(",") ? in.expectAny(ExpressionParser.NORMAL_FORMS).key() : "NFC";
    }

    private Expression trim() {
        boolean hasSide = in.acceptKeyword("BOTH") || in.acceptKeyword("LEADING") || in.acceptKeyword("TRAILING");
        Expression side = text(hasSide ? in.previous().key() : "BOTH");
        if (in.acceptKeyword("FROM")) {
            return function("trim", side, expression());
        }
        Expression first = expression();
        if (!hasSide && !in.at("FROM")) {
            return function("trim", first);
        }
        in.expect("FROM");
        return function("trim", side, first, expression());
    }

    private Expression propertyExists() {
        Expression owner = variableExpression();
        in.expect(",");
        return function("property_exists", owner, nameLiteral());
    }

    private Expression quantified(Token word) {
        String variable = variableBefore("IN");
        Expression list = expression();
        if (!in.accept("WHERE")) {
            refuse(word.key().toLowerCase(Locale.ROOT) + "(...) requires a WHERE predicate", word);
            return list;
        }
        return new Quantified(Quantifier.valueOf(word.key()), variable, list, expression());
    }

    private static Expression function(String name, Expression... arguments) {
        return new FunctionCall(name, false, List.of(arguments));
    }
}
