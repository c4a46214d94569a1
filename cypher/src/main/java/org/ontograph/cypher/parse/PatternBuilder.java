package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.AllPathContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.AllShortestPathContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.InsertNodePatternContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.InsertPatternContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.InsertPatternListContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.InsertRelationshipPatternContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.MatchModeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.NodePatternContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.NonNegativeIntegerSpecificationContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ParenthesizedPathContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PathLengthContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PathModeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PathPatternPrefixContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PatternContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PatternListContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.QuantifierContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.RelationshipPatternContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ShortestGroupContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ShortestPathPatternContext;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Group;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.value.IntegerValue;

/** Builds patterns. */
final class PatternBuilder {
    private static final Expression ONE = new Literal(new IntegerValue(1));

    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;
    private final LabelBuilder labels;

    PatternBuilder(Source source, ExpressionBuilder expressions, LabelBuilder labels) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = expressions;
        this.labels = labels;
    }

    /** The patterns of a MATCH. Without a match mode, they use different relationships. */
    List<PathPattern> matched(PatternListContext list, @Nullable MatchModeContext matchMode) {
        boolean repeatable = matchMode != null && matchMode.REPEATABLE() != null;
        PathPattern.Mode first = pathMode(list.pattern(0));
        List<PathPattern> patterns = new ArrayList<>();
        for (PatternContext rule : list.pattern()) {
            PathPattern.Mode mode = pathMode(rule);
            if (repeatable && mode != PathPattern.Mode.WALK) {
                throw source.error("REPEATABLE ELEMENTS with " + mode + " path mode is not supported.", rule);
            } else if (mode != first) {
                throw source.error(
                        "Mixing path modes " + first + ", " + mode + " in the same graph pattern is not supported.",
                        rule);
            } else if (rule.anonymousPattern().shortestPathPattern() != null && matchMode != null) {
                throw mixedWithShortestPath(rule);
            }
            patterns.add(pattern(rule, repeatable || mode == PathPattern.Mode.ACYCLIC ? mode : PathPattern.Mode.TRAIL));
        }
        return patterns;
    }

    /** The mode as written, to which the match mode adds. */
    private static PathPattern.Mode pathMode(PatternContext rule) {
        PathModeContext mode = explicitMode(rule);
        return mode == null
                ? PathPattern.Mode.WALK
                : PathPattern.Mode.valueOf(mode.getText().toUpperCase(Locale.ROOT));
    }

    private static @Nullable PathModeContext explicitMode(PatternContext rule) {
        return rule.pathPatternPrefix() == null
                ? null
                : rule.pathPatternPrefix().getRuleContext(PathModeContext.class, 0);
    }

    /** A pattern that is created, or is a part of another. */
    PathPattern pattern(PatternContext rule) {
        if (explicitMode(rule) != null) {
            throw source.error(
                    "Explicit path modes such as `" + pathMode(rule)
                            + "` can only stand before a whole pattern of a MATCH.",
                    rule);
        }
        return pattern(rule, PathPattern.Mode.TRAIL);
    }

    private PathPattern pattern(PatternContext rule, PathPattern.Mode mode) {
        PathPattern path = path(terminals.optionalName(rule.variable()), (ParserRuleContext)
                rule.anonymousPattern().getChild(0));
        Selector selector = rule.pathPatternPrefix() == null ? null : selector(rule.pathPatternPrefix());
        if (path.selector() != null && (selector != null || explicitMode(rule) != null)) {
            throw mixedWithShortestPath(rule);
        }
        return source.place(
                new PathPattern(path.variable(), selector == null ? path.selector() : selector, mode, path.elements()),
                rule);
    }

    private CypherException mixedWithShortestPath(PatternContext rule) {
        return source.error(
                "Mixing shortestPath/allShortestPaths with path selectors (e.g. `ANY SHORTEST`), explicit match modes (e.g."
                        + " `DIFFERENT RELATIONSHIPS`) or explicit path modes (e.g. `ACYCLIC`) is not allowed.",
                rule.anonymousPattern());
    }

    /** Takes a run of elements, or a shortestPath of one. */
    PathPattern path(@Nullable String variable, ParserRuleContext rule) {
        if (rule instanceof ShortestPathPatternContext shortest) {
            Selector.Kind kind = shortest.SHORTEST_PATH() != null
                    ? Selector.Kind.SHORTEST_PATH_FUNCTION
                    : Selector.Kind.ALL_SHORTEST_PATHS_FUNCTION;
            Selector selector = source.place(new Selector(kind, ONE), rule);
            List<Element> elements = elements(shortest.patternElement());
            elements.replaceAll(this::withLength);
            return source.place(new PathPattern(variable, selector, PathPattern.Mode.TRAIL, elements), rule);
        }
        return source.place(new PathPattern(variable, null, PathPattern.Mode.TRAIL, elements(rule)), rule);
    }

    /** In a shortestPath, a relationship's variable is a list even when it has no length. */
    private Element withLength(Element element) {
        if (element instanceof Relationship step && step.length() == null) {
            return source.placeWith(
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

    List<PathPattern> inserted(InsertPatternListContext list) {
        List<PathPattern> patterns = new ArrayList<>();
        for (InsertPatternContext pattern : list.insertPattern()) {
            if (pattern.EQ() != null) {
                throw source.error(
                        "Named patterns are not allowed in `INSERT`. Use `CREATE` instead or remove the name.",
                        pattern);
            }
            patterns.add(path(null, pattern));
        }
        return patterns;
    }

    private @Nullable Selector selector(PathPatternPrefixContext rule) {
        if (rule instanceof AllPathContext) {
            return null;
        }
        boolean groups = rule instanceof AllShortestPathContext || rule instanceof ShortestGroupContext;
        NonNegativeIntegerSpecificationContext number =
                rule.getRuleContext(NonNegativeIntegerSpecificationContext.class, 0);
        Expression count = number == null
                ? ONE
                : number.parameter() != null
                        ? expressions.expression(number.parameter())
                        : new Literal(new IntegerValue(terminals.integer(number.start)));
        if (count.equals(new Literal(new IntegerValue(0)))) {
            throw source.error("The " + (groups ? "group" : "path") + " count needs to be greater than 0.", rule);
        }
        return source.place(new Selector(groups ? Selector.Kind.SHORTEST_GROUPS : Selector.Kind.SHORTEST, count), rule);
    }

    private List<Element> elements(ParserRuleContext rule) {
        List<Element> elements = new ArrayList<>(rule.getChildCount());
        for (ParseTree child : rule.children) {
            Element element = child instanceof QuantifierContext quantifier
                    ? repeated(elements.remove(elements.size() - 1), quantifier)
                    : source.placeDeclaring(element((ParserRuleContext) child), (ParserRuleContext) child);
            elements.add(element);
        }
        return elements;
    }

    private Element element(ParserRuleContext rule) {
        if (rule.getToken(Cypher25Lexer.WHERE, 0) != null
                && (rule instanceof InsertNodePatternContext || rule instanceof InsertRelationshipPatternContext)) {
            throw source.error(
                    "Pattern predicates cannot be used in an INSERT clause, but only in a MATCH clause.", rule);
        }
        if (rule instanceof NodePatternContext node) {
            return new Node(
                    terminals.optionalName(node.variable()),
                    node.labelExpression() == null ? null : labels.ofNode(node.labelExpression()),
                    expressions.optional(node.properties()),
                    expressions.optional(node.expression()));
        } else if (rule instanceof RelationshipPatternContext relationship) {
            return relationship(relationship);
        } else if (rule instanceof InsertNodePatternContext node) {
            ParserRuleContext names = node.insertNodeLabelExpression();
            return new Node(
                    terminals.optionalName(node.variable()),
                    names == null ? null : labels.ofInsert(names),
                    expressions.optional(node.map()),
                    null);
        } else if (rule instanceof InsertRelationshipPatternContext relationship) {
            return new Relationship(
                    terminals.optionalName(relationship.variable()),
                    direction(relationship.leftArrow() != null, relationship.rightArrow() != null),
                    labels.ofInsert(relationship.insertRelationshipLabelExpression()),
                    expressions.optional(relationship.map()),
                    null,
                    null);
        }
        ParenthesizedPathContext group = (ParenthesizedPathContext) rule;
        return new Group(
                pattern(group.pattern()),
                expressions.optional(group.expression()),
                group.quantifier() == null ? null : bounds(group.quantifier()));
    }

    private Element relationship(RelationshipPatternContext rule) {
        boolean plain = rule.variable() == null && rule.properties() == null && rule.pathLength() == null;
        return new Relationship(
                terminals.optionalName(rule.variable()),
                direction(rule.leftArrow() != null, rule.rightArrow() != null),
                rule.labelExpression() == null ? null : labels.ofRelationship(rule.labelExpression(), plain),
                expressions.optional(rule.properties()),
                expressions.optional(rule.expression()),
                rule.pathLength() == null ? null : bounds(rule.pathLength()));
    }

    private static Direction direction(boolean left, boolean right) {
        return left == right ? Direction.BOTH : left ? Direction.INCOMING : Direction.OUTGOING;
    }

    private Element repeated(Element relationship, QuantifierContext quantifier) {
        List<Element> step = List.of(new Node(null, null, null, null), relationship, new Node(null, null, null, null));
        PathPattern path = source.placeWith(new PathPattern(null, null, PathPattern.Mode.TRAIL, step), relationship);
        return source.placeWith(new Group(path, null, bounds(quantifier)), relationship);
    }

    private Bounds bounds(QuantifierContext rule) {
        Bounds bounds;
        if (rule.LCURLY() != null && rule.COMMA() == null) {
            int times = bound(rule.UNSIGNED_DECIMAL_INTEGER(0).getSymbol(), 0);
            bounds = new Bounds(times, times);
        } else {
            bounds = new Bounds(bound(rule.from, rule.PLUS() != null ? 1 : 0), bound(rule.to, Bounds.UNBOUNDED));
        }
        return source.place(bounds, rule);
    }

    private Bounds bounds(PathLengthContext rule) {
        Bounds bounds = rule.single != null
                ? new Bounds(bound(rule.single, 0), bound(rule.single, 0))
                : new Bounds(bound(rule.from, 1), bound(rule.to, Bounds.UNBOUNDED));
        return source.place(bounds, rule);
    }

    private int bound(@Nullable Token number, int otherwise) {
        return number == null ? otherwise : (int) Math.min(terminals.integer(number), Bounds.UNBOUNDED);
    }
}
