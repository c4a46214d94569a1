package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v5.Cypher5Lexer;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.AllPathContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.AllShortestPathContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.InsertNodePatternContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.InsertPatternContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.InsertPatternListContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.InsertRelationshipPatternContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.NodePatternContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ParenthesizedPathContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.PathLengthContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.PatternContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.PatternListContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.QuantifierContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.RelationshipPatternContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.SelectorContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ShortestGroupContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.ShortestPathPatternContext;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Group;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.graph.Direction;

/** Builds patterns. */
final class PatternBuilder {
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

    List<PathPattern> patterns(PatternListContext list) {
        List<PathPattern> patterns = new ArrayList<>();
        for (PatternContext pattern : list.pattern()) {
            patterns.add(pattern(pattern));
        }
        return patterns;
    }

    PathPattern pattern(PatternContext rule) {
        PathPattern path = path(terminals.optionalName(rule.variable()), (ParserRuleContext)
                rule.anonymousPattern().getChild(0));
        Selector selector = rule.selector() == null ? null : selector(rule.selector());
        if (selector == null) {
            return source.place(path, rule);
        }
        if (path.selector() != null) {
            throw source.error(
                    "Mixing shortestPath/allShortestPaths with path selectors (e.g. 'ANY SHORTEST') or explicit match"
                            + " modes ('e.g. DIFFERENT RELATIONSHIPS') is not allowed.",
                    rule.anonymousPattern());
        }
        return source.place(new PathPattern(path.variable(), selector, path.elements()), rule);
    }

    /** Takes a run of elements, or a shortestPath of one. */
    PathPattern path(@Nullable String variable, ParserRuleContext rule) {
        if (rule instanceof ShortestPathPatternContext shortest) {
            Selector.Kind kind = shortest.SHORTEST_PATH() != null
                    ? Selector.Kind.SHORTEST_PATH_FUNCTION
                    : Selector.Kind.ALL_SHORTEST_PATHS_FUNCTION;
            Selector selector = source.place(new Selector(kind, 1), rule);
            List<Element> elements = elements(shortest.patternElement());
            elements.replaceAll(this::withLength);
            return source.place(new PathPattern(variable, selector, elements), rule);
        }
        return source.place(new PathPattern(variable, null, elements(rule)), rule);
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

    private @Nullable Selector selector(SelectorContext rule) {
        if (rule instanceof AllPathContext) {
            return null;
        }
        boolean groups = rule instanceof AllShortestPathContext || rule instanceof ShortestGroupContext;
        TerminalNode number = rule.getToken(Cypher5Lexer.UNSIGNED_DECIMAL_INTEGER, 0);
        long count = number == null ? 1 : terminals.integer(number.getSymbol());
        if (count == 0) {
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
        PathPattern path = source.placeWith(new PathPattern(null, null, step), relationship);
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
