package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.MapComprehension;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.PatternComprehension;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Precedence;

/** Reads lists, maps, and the comprehensions and projections that make them. */
final class CollectionParser extends Parser {
    CollectionParser(Reading reading) {
        super(reading);
    }

    Expression inBrackets() {
        if (in.peek(1).isName() && in.peek(2).is("IN") && in.choose(Ambiguity.COMPREHENSION, !in.groupHas(","))) {
            return listComprehension();
        }
        boolean isNamed = in.peek(1).isName() && in.peek(2).is("=");
        if (new PatternParser(reading).hasLinkAfterNode(isNamed ? 3 : 1)
                && in.choose(Ambiguity.COMPREHENSION, in.groupHas("|"))) {
            return patternComprehension(isNamed);
        }
        in.expect("[");
        return new ListLiteral(expressionsUpTo("]"));
    }

    Expression inBraces() {
        if (!in.peek(1).isName()) {
            return map();
        }
        boolean hasKeyAndValue =
                in.peek(2).is(":") && in.peek(3).isName() && in.peek(4).is("IN");
        return in.peek(2).is("IN") || (hasKeyAndValue && in.choose(Ambiguity.COMPREHENSION, in.groupHas("|")))
                ? mapComprehension(hasKeyAndValue)
                : map();
    }

    Expression map() {
        Token brace = in.expect("{");
        List<MapEntry> entries = new ArrayList<>();
        if (!in.at("}")) {
            do {
                entries.add(entry());
            } while (in.accept(","));
        }
        in.expect("}");
        return place(new MapLiteral(entries), brace);
    }

    Expression mapProjection() {
        Expression subject = variableExpression();
        boolean allProperties = false;
        List<MapEntry> entries = new ArrayList<>();
        in.expect("{");
        if (!in.at("}")) {
            do {
                Token first = in.peek();
                if (!in.accept(".")) {
                    entries.add(
                            in.atNameBefore(":")
                                    ? entry()
                                    : place(new MapEntry(first.name(), variableExpression()), first));
                } else if (in.accept("*")) {
                    allProperties = true;
                } else {
                    String key = name();
                    entries.add(place(new MapEntry(key, place(new Property(subject, key), first)), first));
                }
            } while (in.accept(","));
        }
        in.expect("}");
        return new MapProjection(subject, allProperties, entries);
    }

    private MapEntry entry() {
        Token key = in.expectName();
        in.expect(":");
        return place(new MapEntry(key.name(), expression()), key);
    }

    private Expression listComprehension() {
        open("[");
        Expression comprehension =
                new Comprehension(variableBefore("IN"), expression(), expressionAfter("WHERE"), expressionAfter("|"));
        in.expect("]");
        return comprehension;
    }

    private Expression patternComprehension(boolean isNamed) {
        open("[");
        PathPattern pattern = new PatternParser(reading).chain(isNamed ? variableBefore("=") : null);
        Expression where = expressionAfter("WHERE");
        in.expect("|");
        return new PatternComprehension(pattern, where, expressionBefore("]"));
    }

    private Expression mapComprehension(boolean hasKeyAndValue) {
        open("{");
        String keyVariable = hasKeyAndValue ? variableBefore(":") : null;
        String variable = variableBefore("IN");
        Expression source = expression();
        Expression where = expressionAfter("WHERE");
        in.expect("|");
        Expression key = new ExpressionParser(reading).atLeast(Precedence.SUM);
        in.expect(":");
        return new MapComprehension(keyVariable, variable, source, where, key, expressionBefore("}"));
    }

    private void open(String bracket) {
        in.awaitBar();
        in.expect(bracket);
    }
}
