package org.ontograph.cypher.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DynamicAnyAllExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LabelComparisonContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LabelExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SymbolicNameStringContext;
import org.ontograph.cypher.ast.LabelExpression;

/** Builds label expressions, and refuses a clause that mixes their older and newer spellings. */
final class LabelBuilder {
    private enum Spelling {
        COLON_BETWEEN_LABELS,
        OPERATOR,
        IS
    }

    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;
    private final Deque<Set<Spelling>> clauses = new ArrayDeque<>();

    LabelBuilder(Source source, ExpressionBuilder expressions) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = expressions;
        enterClause();
    }

    void enterClause() {
        clauses.push(EnumSet.noneOf(Spelling.class));
    }

    void leaveClause() {
        clauses.pop();
    }

    LabelExpression ofNode(LabelExpressionContext rule) {
        return labels(rule, rule.labelExpression4(), clauses.element());
    }

    /** Its subject may be a relationship, whose alternative types go with either spelling of labels. */
    LabelExpression ofTest(LabelComparisonContext rule) {
        return labels(rule, rule.labelExpression4(), EnumSet.noneOf(Spelling.class));
    }

    private LabelExpression labels(ParserRuleContext rule, ParserRuleContext alternatives, Set<Spelling> used) {
        TerminalNode colon = alternatives.getToken(Cypher25Lexer.COLON, 0);
        if (colon != null) {
            throw source.error("Label expressions are not allowed to contain '|:'.", colon);
        }
        if (Terminals.type(rule) == Cypher25Lexer.IS) {
            used.add(Spelling.IS);
        }
        LabelExpression labels = build(alternatives, used);
        if (used.contains(Spelling.COLON_BETWEEN_LABELS) && used.size() > 1) {
            String newer = used.contains(Spelling.OPERATOR)
                    ? "label expression symbols ('|', '&', '!', and '%')"
                    : "the IS keyword";
            throw source.error(
                    "Mixing " + newer + " with colon (':') between labels is not allowed. Please only use one set of"
                            + " symbols: write :A&B for :A:B.",
                    rule);
        }
        return labels;
    }

    /** {@code plain} says that the relationship has no variable, properties or length. */
    LabelExpression ofRelationship(LabelExpressionContext rule, boolean plain) {
        Set<Spelling> used = EnumSet.noneOf(Spelling.class);
        ParserRuleContext alternatives = (ParserRuleContext) rule.getChild(1);
        LabelExpression types = build(alternatives, used);
        if (used.contains(Spelling.COLON_BETWEEN_LABELS)) {
            throw source.error(
                    "Relationship types in a relationship type expressions may not be combined using ':'", rule);
        }
        TerminalNode colon = alternatives.getToken(Cypher25Lexer.COLON, 0);
        if (colon != null) {
            if (!plain) {
                throw source.error(
                        "The semantics of using colon in the separation of alternative relationship types in"
                                + " conjunction with the use of variable binding, inlined property predicates, or"
                                + " variable length is no longer supported. Please separate the relationships types"
                                + " using `:A|B` instead.",
                        colon);
            }
            source.deprecate(
                    "The semantics of using colon in the separation of alternative relationship types will change in a"
                            + " future version. (Please use ':A|B' instead)",
                    colon);
        }
        return types;
    }

    /** The labels of INSERT, which are only ever a conjunction of names. */
    LabelExpression ofInsert(ParserRuleContext rule) {
        List<LabelExpression> names = new ArrayList<>();
        for (SymbolicNameStringContext name : rule.getRuleContexts(SymbolicNameStringContext.class)) {
            names.add(source.place(new LabelExpression.Name(terminals.name(name)), name));
        }
        if (names.size() > 1 && rule.getChild(2).getText().equals(":")) {
            throw source.error(
                    "Colon `:` conjunction is not allowed in INSERT. Use `CREATE` or conjunction with ampersand `&`"
                            + " instead.",
                    rule.getChild(2));
        }
        return names.size() == 1 ? names.get(0) : source.place(new LabelExpression.And(names), rule);
    }

    private LabelExpression build(ParseTree tree, Set<Spelling> used) {
        ParserRuleContext rule = (ParserRuleContext) tree;
        return switch (rule.getRuleIndex()) {
            case Cypher25Parser.RULE_labelExpression4 -> combination(rule, false, used);
            case Cypher25Parser.RULE_labelExpression3 -> combination(rule, true, used);
            case Cypher25Parser.RULE_labelExpression2 -> negation(rule, used);
            default -> operand(rule, used);
        };
    }

    private LabelExpression combination(ParserRuleContext rule, boolean conjunction, Set<Spelling> used) {
        if (rule.getChildCount() == 1) {
            return build(rule.getChild(0), used);
        }
        List<LabelExpression> operands = new ArrayList<>();
        for (ParseTree child : rule.children) {
            if (!(child instanceof TerminalNode)) {
                operands.add(build(child, used));
            } else if (conjunction && Terminals.type(child) == Cypher25Lexer.COLON) {
                used.add(Spelling.COLON_BETWEEN_LABELS);
            } else {
                used.add(Spelling.OPERATOR);
            }
        }
        LabelExpression combined = conjunction ? new LabelExpression.And(operands) : new LabelExpression.Or(operands);
        return source.place(combined, rule.getChild(1));
    }

    private LabelExpression negation(ParserRuleContext rule, Set<Spelling> used) {
        int marks = rule.getChildCount() - 1;
        source.descend(marks, rule);
        LabelExpression result = build(rule.getChild(marks), used);
        for (int i = marks - 1; i >= 0; i--) {
            used.add(Spelling.OPERATOR);
            result = source.place(new LabelExpression.Not(result), rule.getChild(i));
        }
        source.ascend(marks);
        return result;
    }

    private LabelExpression operand(ParserRuleContext rule, Set<Spelling> used) {
        if (rule.getChild(0) instanceof DynamicAnyAllExpressionContext dynamic) {
            return source.place(
                    new LabelExpression.Dynamic(expressions.expression(dynamic), dynamic.ANY() == null), rule);
        } else if (Terminals.type(rule) == Cypher25Lexer.LPAREN) {
            return build(rule.getChild(1), used);
        } else if (Terminals.type(rule) == Cypher25Lexer.PERCENT) {
            used.add(Spelling.OPERATOR);
            return source.place(new LabelExpression.Wildcard(), rule);
        }
        return source.place(new LabelExpression.Name(terminals.name(rule)), rule);
    }
}
