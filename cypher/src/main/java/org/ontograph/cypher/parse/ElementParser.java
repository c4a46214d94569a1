package org.ontograph.cypher.parse;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.graph.Direction;

/** Reads the nodes and relationships of a pattern, and their quantifiers. */
final class ElementParser extends Parser {
    ElementParser(Reading reading) {
        super(reading);
    }

    static boolean isLeftArrowhead(Token token) {
        return token.is("<") || token.is(Lexer.LEFT_ARROWHEAD);
    }

    static boolean isRightArrowhead(Token token) {
        return token.is(">") || token.is(Lexer.RIGHT_ARROWHEAD);
    }

    static boolean isArrowLine(Token token) {
        return token.is("-") || token.is(Lexer.ARROW_LINE);
    }

    boolean atRelationship() {
        return isArrowLine(in.peek()) || isLeftArrowhead(in.peek());
    }

    /** Tells whether it has a head. */
    boolean arrowStart() {
        boolean hasHead = in.acceptEither("<", Lexer.LEFT_ARROWHEAD);
        in.expectEither("-", Lexer.ARROW_LINE);
        return hasHead;
    }

    Direction arrowEnd(boolean pointsLeft) {
        in.expectEither("-", Lexer.ARROW_LINE);
        boolean pointsRight = in.acceptEither(">", Lexer.RIGHT_ARROWHEAD);
        return pointsLeft == pointsRight ? Direction.BOTH : pointsLeft ? Direction.INCOMING : Direction.OUTGOING;
    }

    Node node() {
        Token first = in.expect("(");
        Token variable = optionalVariable();
        LabelExpression labels = in.acceptEither(":", "IS") ? new LabelParser(reading).ofNode(in.previous()) : null;
        Node node = new Node(nameOf(variable), labels, properties(), expressionAfter("WHERE"));
        in.expect(")");
        return place(declaring(node, variable), first);
    }

    Relationship relationship() {
        Token first = in.peek();
        boolean pointsLeft = arrowStart();
        if (!in.accept("[")) {
            return place(new Relationship(null, arrowEnd(pointsLeft), null, null, null, null), first);
        }
        Token variable = optionalVariable();
        LabelExpression types = in.acceptEither(":", "IS")
                ? new LabelParser(reading).ofRelationship(in.previous(), variable != null)
                : null;
        Bounds length = in.at("*") ? length() : null;
        Expression properties = properties();
        Expression where = expressionAfter("WHERE");
        in.expect("]");
        Relationship relationship =
                new Relationship(nameOf(variable), arrowEnd(pointsLeft), types, properties, where, length);
        return place(declaring(relationship, variable), first);
    }

    @Nullable
    Bounds optionalQuantifier() {
        Token first = in.peek();
        if (in.acceptEither("+", "*")) {
            return place(new Bounds(first.is("+") ? 1 : 0, Bounds.UNBOUNDED), first);
        } else if (!in.accept("{")) {
            return null;
        }
        boolean isExact = in.at(Token.Kind.DECIMAL_INTEGER) && !in.peek(1).is(",");
        int least = bound(0);
        if (!isExact) {
            in.expect(",");
        }
        Bounds bounds = new Bounds(least, isExact ? least : bound(Bounds.UNBOUNDED));
        in.expect("}");
        return place(bounds, first);
    }

    private Bounds length() {
        Token star = in.next();
        boolean isExact = in.at(Token.Kind.DECIMAL_INTEGER);
        int least = bound(1);
        int most = in.accept("..") ? bound(Bounds.UNBOUNDED) : isExact ? least : Bounds.UNBOUNDED;
        return place(new Bounds(least, most), star);
    }

    private int bound(int otherwise) {
        return in.at(Token.Kind.DECIMAL_INTEGER)
                ? (int) Math.min(new LiteralParser(reading).decimal(), Bounds.UNBOUNDED)
                : otherwise;
    }

    private @Nullable Token optionalVariable() {
        if (!in.peek().isName()
                || ((in.at("WHERE") || in.at("IS")) && in.choose(Ambiguity.KEYWORD, isLikelyKeyword()))) {
            return null;
        }
        variable();
        return in.previous();
    }

    private boolean isLikelyKeyword() {
        return in.at("WHERE")
                || (in.peek(1).isName()
                        && !in.peek(1).is("WHERE")
                        && !in.peek(1).is("IS"));
    }

    private static @Nullable String nameOf(@Nullable Token variable) {
        return variable == null ? null : variable.name();
    }

    private @Nullable Expression properties() {
        return in.at("{") || in.at("$") ? mapOrParameter() : null;
    }
}
