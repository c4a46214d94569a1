package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.PatternExpression;
import org.ontograph.cypher.ast.Expression.Subquery;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.ast.Precedence;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Reads the expressions that have no operator on top. */
final class OperandParser extends Parser {
    OperandParser(Reading reading) {
        super(reading);
    }

    Expression operand() {
        Token first = in.peek();
        if (in.at("(") && !new PatternParser(reading).atPatternExpression()) {
            in.next();
            return expressionBefore(")");
        }
        Expression operand =
                switch (first.kind()) {
                    case WORD, QUOTED_NAME -> named();
                    case STRING -> text(new LiteralParser(reading).string());
                    case TEMPLATE_START -> template();
                    default ->
                        switch (first.key()) {
                            case "$" -> parameter();
                            case "(" -> new PatternExpression(new PatternParser(reading).chain(null));
                            case "[" -> new CollectionParser(reading).inBrackets();
                            case "{" -> new CollectionParser(reading).inBraces();
                            default -> new Literal(new LiteralParser(reading).number());
                        };
                };
        reading.size().addLevel(first);
        return place(operand, first);
    }

    private Expression named() {
        if (in.acceptKeyword("CASE")) {
            return caseExpression();
        } else if (atCall()) {
            return new CallParser(reading).call();
        } else if (in.peek(1).is("{")) {
            return atSubquery() ? subquery() : new CollectionParser(reading).mapProjection();
        }
        Value constant = constant(in.peek());
        if (constant == null) {
            return new Variable(variable());
        }
        in.next();
        return new Literal(constant);
    }

    private static @Nullable Value constant(Token word) {
        return switch (word.key()) {
            case "TRUE" -> BooleanValue.TRUE;
            case "FALSE" -> BooleanValue.FALSE;
            case "NULL" -> NullValue.NULL;
            case "NAN" -> new FloatValue(Double.NaN);
            case "INF", "INFINITY" -> new FloatValue(Double.POSITIVE_INFINITY);
            default -> null;
        };
    }

    /** From after the CASE. A simple one is spelled out as the tests that it stands for. */
    private Expression caseExpression() {
        reading.size().enter(in.previous());
        int subjectAt = in.position();
        Expression subject = in.at("WHEN") && in.choose(Ambiguity.KEYWORD, true) ? null : expression();
        List<When> branches = new ArrayList<>();
        in.expect("WHEN");
        do {
            Expression condition =
                    subject == null ? expression() : tests(subjectAt, branches.isEmpty() ? subject : null);
            in.expect("THEN");
            branches.add(new When(condition, expression()));
        } while (in.accept("WHEN"));
        Expression otherwise = in.accept("ELSE") ? expression() : nothing();
        in.expect("END");
        reading.size().leave();
        return new Case(branches, otherwise);
    }

    /** @param unused the subject, unless an earlier test has it */
    private Expression tests(int subjectAt, @Nullable Expression unused) {
        ExpressionParser parser = new ExpressionParser(reading);
        List<Expression> tests = new ArrayList<>();
        do {
            int siblings = reading.size().beginSubtree();
            tests.add(parser.test(unused != null && tests.isEmpty() ? unused : parser.again(subjectAt, Precedence.OR)));
            reading.size().endSubtree(siblings);
        } while (in.accept(","));
        return tests.size() == 1 ? tests.get(0) : new Logical(LogicalOperator.OR, tests);
    }

    private boolean atSubquery() {
        return (in.at("EXISTS") || in.at("COUNT") || in.at("COLLECT")) && in.choose(Ambiguity.SPECIAL_FORM, true);
    }

    /** EXISTS and COUNT may leave out the MATCH. */
    private Expression subquery() {
        Token word = in.next();
        in.expect("{");
        QueryParser queries = new QueryParser(reading);
        Query query = word.is("COLLECT") || queries.atQuery()
                ? queries.query()
                : Query.of(List.of(
                        place(new Match(false, new PatternParser(reading).matched(), expressionAfter("WHERE")), word)));
        in.expect("}");
        return new Subquery(SubqueryKind.valueOf(word.key()), query);
    }

    /** {@code s"a{b}"} is {@code '' || 'a' || toString(b)}. */
    private Expression template() {
        in.next();
        Expression joined = text("");
        while (!in.at(Token.Kind.TEMPLATE_END)) {
            Token first = in.peek();
            Expression piece = in.accept("{")
                    ? new FunctionCall("toString", false, List.of(expressionBefore("}")))
                    : text(new LiteralParser(reading).templateText());
            joined = new Binary(BinaryOperator.CONCATENATE, joined, place(piece, first));
            reading.size().addLevel(first);
        }
        in.next();
        return joined;
    }
}
