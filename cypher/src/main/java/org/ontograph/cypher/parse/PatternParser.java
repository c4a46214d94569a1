package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Group;
import org.ontograph.cypher.ast.PathPattern.Mode;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.value.IntegerValue;

/** Reads path patterns, with their selectors and modes. */
final class PatternParser extends Parser {
    private static final Expression ONE = new Literal(new IntegerValue(1));
    private static final Set<String> PATH_MODES = Set.of("WALK", "TRAIL", "ACYCLIC");
    private static final Set<String> SELECTORS = Set.of("ANY", "ALL", "SHORTEST");

    /** @param mode null unless one is written */
    private record Prefix(@Nullable Selector selector, @Nullable Mode mode) {}

    /** @param body the first token after the prefix */
    private record Written(Token first, Prefix prefix, Token body, PathPattern path) {}

    private final ElementParser elements;

    PatternParser(Reading reading) {
        super(reading);
        elements = new ElementParser(reading);
    }

    static boolean isShortestPath(Token word) {
        return word.is("SHORTESTPATH") || word.is("ALLSHORTESTPATHS");
    }

    /** The match mode and the patterns of a MATCH. Without a match mode, they use different relationships. */
    List<PathPattern> matched() {
        boolean repeatable = acceptMatchMode("REPEATABLE", "ELEMENT", "ELEMENTS");
        boolean hasMatchMode = repeatable || acceptMatchMode("DIFFERENT", "RELATIONSHIP", "RELATIONSHIPS");
        List<PathPattern> patterns = new ArrayList<>();
        Mode shared = null;
        do {
            Written written = written();
            Mode mode = Objects.requireNonNullElse(written.prefix().mode(), Mode.WALK);
            shared = Objects.requireNonNullElse(shared, mode);
            if (repeatable && mode != Mode.WALK) {
                refuse("REPEATABLE ELEMENTS with " + mode + " path mode is not supported.", written.first());
            } else if (mode != shared) {
                refuse(
                        "Mixing path modes " + shared + ", " + mode + " in the same graph pattern is not supported.",
                        written.first());
            } else if (hasMatchMode && written.path().selector() != null) {
                refuseBesideShortestPath(written);
            }
            patterns.add(inMode(written, repeatable || mode == Mode.ACYCLIC ? mode : Mode.TRAIL));
        } while (in.accept(","));
        return patterns;
    }

    /** A pattern that is created, or is a part of another. */
    PathPattern pattern() {
        Written written = written();
        if (written.prefix().mode() != null) {
            refuse(
                    "Explicit path modes such as `" + written.prefix().mode()
                            + "` can only stand before a whole pattern of a MATCH.",
                    written.first());
        }
        return inMode(written, Mode.TRAIL);
    }

    /** A run of elements, or a shortestPath of one. */
    PathPattern path(@Nullable String variable) {
        Token first = in.peek();
        if (!isShortestPath(first)) {
            return place(new PathPattern(variable, null, Mode.TRAIL, run()), first);
        }
        Selector.Kind kind = in.next().is("SHORTESTPATH")
                ? Selector.Kind.SHORTEST_PATH_FUNCTION
                : Selector.Kind.ALL_SHORTEST_PATHS_FUNCTION;
        in.expect("(");
        List<Element> run = run();
        in.expect(")");
        run.replaceAll(this::withLength);
        return place(new PathPattern(variable, place(new Selector(kind, ONE), first), Mode.TRAIL, run), first);
    }

    /** The pattern of an expression: nodes with relationships between them, and no quantifier. */
    PathPattern chain(@Nullable String variable) {
        Token first = in.peek();
        List<Element> chain = new ArrayList<>(List.of(elements.node()));
        do {
            chain.add(elements.relationship());
            chain.add(elements.node());
        } while (elements.atRelationship() && in.choose(Ambiguity.PATTERN, hasLinkAt(0)));
        return place(new PathPattern(variable, null, Mode.TRAIL, chain), first);
    }

    /** Whether the parenthesis here begins a pattern, and not an expression. */
    boolean atPatternExpression() {
        return in.choose(Ambiguity.PATTERN, hasLinkAfterNode(0));
    }

    /** Whether parentheses open so far ahead, and an arrow leads from them to others. */
    boolean hasLinkAfterNode(int ahead) {
        return in.peek(ahead).is("(") && hasLinkAt(in.pastGroup(ahead));
    }

    private boolean hasLinkAt(int ahead) {
        int line = ElementParser.isLeftArrowhead(in.peek(ahead)) ? ahead + 1 : ahead;
        int secondLine = in.peek(line + 1).is("[") ? in.pastGroup(line + 1) : line + 1;
        int node = ElementParser.isRightArrowhead(in.peek(secondLine + 1)) ? secondLine + 2 : secondLine + 1;
        return ElementParser.isArrowLine(in.peek(line))
                && ElementParser.isArrowLine(in.peek(secondLine))
                && in.peek(node).is("(");
    }

    private boolean acceptMatchMode(String adjective, String singular, String plural) {
        if (in.atNameBefore("=") || !in.accept(adjective)) {
            return false;
        }
        if (in.expectEither(singular, plural).is(singular) && !in.atNameBefore("=")) {
            in.accept("BINDINGS");
        }
        return true;
    }

    private Written written() {
        Token first = in.peek();
        String variable = in.peek().isName() && (in.peek(1).is("=") || !atPathKeyword()) ? variableBefore("=") : null;
        Prefix prefix = prefix();
        return new Written(first, prefix, in.peek(), path(variable));
    }

    private boolean atPathKeyword() {
        return in.atAny(SELECTORS) || in.atAny(PATH_MODES) || isShortestPath(in.peek());
    }

    private PathPattern inMode(Written written, Mode mode) {
        PathPattern path = written.path();
        Selector selector = written.prefix().selector();
        if (path.selector() != null && (selector != null || written.prefix().mode() != null)) {
            refuseBesideShortestPath(written);
        }
        return place(
                new PathPattern(path.variable(), selector == null ? path.selector() : selector, mode, path.elements()),
                written.first());
    }

    private void refuseBesideShortestPath(Written written) {
        refuse(
                "Mixing shortestPath/allShortestPaths with path selectors (e.g. `ANY SHORTEST`), explicit match modes (e.g."
                        + " `DIFFERENT RELATIONSHIPS`) or explicit path modes (e.g. `ACYCLIC`) is not allowed.",
                written.body());
    }

    private Prefix prefix() {
        Token first = in.peek();
        if (!in.atAny(SELECTORS)) {
            return new Prefix(null, in.atAny(PATH_MODES) ? modeAndNoun() : null);
        }
        in.next();
        boolean isShortest = first.is("SHORTEST") || in.accept("SHORTEST");
        Expression count = first.is("SHORTEST") || (first.is("ANY") && !isShortest) ? optionalCount() : null;
        Mode mode = modeAndNoun();
        if (first.is("ALL") && !isShortest) {
            return new Prefix(null, mode);
        }
        boolean groups = first.is("ALL") || (first.is("SHORTEST") && in.acceptEither("GROUP", "GROUPS"));
        if (first.is("SHORTEST") && count == null && !groups) {
            throw new TokenCursor.Mismatch();
        } else if (new Literal(new IntegerValue(0)).equals(count)) {
            refuse("The " + (groups ? "group" : "path") + " count needs to be greater than 0.", first);
        }
        Selector.Kind kind = groups ? Selector.Kind.SHORTEST_GROUPS : Selector.Kind.SHORTEST;
        return new Prefix(place(new Selector(kind, Objects.requireNonNullElse(count, ONE)), first), mode);
    }

    private @Nullable Expression optionalCount() {
        if (in.at(Token.Kind.DECIMAL_INTEGER)) {
            return new Literal(new IntegerValue(new LiteralParser(reading).decimal()));
        }
        return in.at("$") ? parameter() : null;
    }

    private @Nullable Mode modeAndNoun() {
        Mode mode = in.atAny(PATH_MODES) ? Mode.valueOf(in.next().key()) : null;
        in.acceptEither("PATH", "PATHS");
        return mode;
    }

    private List<Element> run() {
        List<Element> run = new ArrayList<>();
        do {
            if (atGroup()) {
                run.add(group());
                continue;
            }
            run.add(elements.node());
            while (elements.atRelationship()) {
                Relationship relationship = elements.relationship();
                Bounds quantifier = elements.optionalQuantifier();
                run.add(quantifier == null ? relationship : repeated(relationship, quantifier));
                run.add(elements.node());
            }
        } while (in.at("("));
        return run;
    }

    private boolean atGroup() {
        Token inner = in.peek(1);
        if (inner.is("(") || in.peek(2).is("=")) {
            return true;
        }
        return (SELECTORS.contains(inner.key()) || PATH_MODES.contains(inner.key()) || isShortestPath(inner))
                && in.choose(
                        Ambiguity.KEYWORD, !in.peek(2).is(")") && !in.peek(2).is(":"));
    }

    private Element group() {
        Token first = in.expect("(");
        PathPattern path = pattern();
        Expression where = expressionAfter("WHERE");
        in.expect(")");
        return place(new Group(path, where, elements.optionalQuantifier()), first);
    }

    private Element repeated(Relationship relationship, Bounds quantifier) {
        List<Element> step = List.of(new Node(null, null, null, null), relationship, new Node(null, null, null, null));
        PathPattern path = placeWith(new PathPattern(null, null, Mode.TRAIL, step), relationship);
        return placeWith(new Group(path, null, quantifier), relationship);
    }

    /** In a shortestPath, a relationship's variable is a list even when it has no length. */
    private Element withLength(Element element) {
        if (element instanceof Relationship step && step.length() == null) {
            return placeWith(
                    new Relationship(
                            step.variable(),
                            step.direction(),
                            step.types(),
                            step.properties(),
                            step.where(),
                            new Bounds(1, 1)),
                    step);
        }
        return element;
    }
}
