package org.ontograph.cypher.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.LabelExpression;

/** Reads one label expression, from after its colon or IS, and refuses a mix of their older and newer spellings. */
final class LabelParser extends Parser {
    enum Spelling {
        COLON_BETWEEN_LABELS,
        OPERATOR,
        IS
    }

    private final Set<Spelling> used = EnumSet.noneOf(Spelling.class);
    private @Nullable Token colonAfterBar;

    LabelParser(Reading reading) {
        super(reading);
    }

    /** All nodes of a clause keep to one spelling. */
    LabelExpression ofNode(Token opening) {
        used.addAll(reading.labelSpellings());
        LabelExpression labels = ofTest(opening);
        reading.labelSpellings().addAll(used);
        return labels;
    }

    /** Its subject may be a relationship, whose alternative types go with either spelling of labels. */
    LabelExpression ofTest(Token opening) {
        if (opening.is("IS")) {
            used.add(Spelling.IS);
        }
        LabelExpression labels = alternatives();
        if (colonAfterBar != null) {
            refuse("Label expressions are not allowed to contain '|:'.", colonAfterBar);
        }
        if (used.contains(Spelling.COLON_BETWEEN_LABELS) && used.size() > 1) {
            String newer = used.contains(Spelling.OPERATOR)
                    ? "label expression symbols ('|', '&', '!', and '%')"
                    : "the IS keyword";
            refuse(
                    "Mixing " + newer + " with colon (':') between labels is not allowed. Please only use one set of"
                            + " symbols: write :A&B for :A:B.",
                    opening);
        }
        return labels;
    }

    LabelExpression ofRelationship(Token opening, boolean hasVariable) {
        LabelExpression types = alternatives();
        if (used.contains(Spelling.COLON_BETWEEN_LABELS)) {
            refuse("Relationship types in a relationship type expressions may not be combined using ':'", opening);
        }
        if (colonAfterBar != null && (hasVariable || in.at("*") || in.at("{") || in.at("$"))) {
            refuse(
                    "The semantics of using colon in the separation of alternative relationship types in"
                            + " conjunction with the use of variable binding, inlined property predicates, or"
                            + " variable length is no longer supported. Please separate the relationships types"
                            + " using `:A|B` instead.",
                    colonAfterBar);
        } else if (colonAfterBar != null) {
            reading.deprecate(
                    "The semantics of using colon in the separation of alternative relationship types will change in a"
                            + " future version. (Please use ':A|B' instead)",
                    colonAfterBar);
        }
        return types;
    }

    private LabelExpression alternatives() {
        LabelExpression first = conjunction();
        Token operator = in.peek();
        if (!in.acceptJoiningBar()) {
            return first;
        }
        used.add(Spelling.OPERATOR);
        List<LabelExpression> operands = new ArrayList<>(List.of(first));
        do {
            if (in.accept(":") && colonAfterBar == null) {
                colonAfterBar = in.previous();
            }
            operands.add(conjunction());
        } while (in.acceptJoiningBar());
        return place(new LabelExpression.Or(operands), operator);
    }

    private LabelExpression conjunction() {
        LabelExpression first = negation();
        Token operator = in.peek();
        if (!in.at(":") && !in.at("&")) {
            return first;
        }
        List<LabelExpression> operands = new ArrayList<>(List.of(first));
        while (in.acceptEither(":", "&")) {
            used.add(in.previous().is(":") ? Spelling.COLON_BETWEEN_LABELS : Spelling.OPERATOR);
            operands.add(negation());
        }
        return place(new LabelExpression.And(operands), operator);
    }

    private LabelExpression negation() {
        if (!in.at("!")) {
            return operand();
        }
        used.add(Spelling.OPERATOR);
        int siblings = reading.size().beginSubtree();
        Deque<Token> marks = new ArrayDeque<>();
        while (in.at("!")) {
            marks.push(in.next());
        }
        LabelExpression result = operand();
        for (Token mark : marks) {
            reading.size().addLevel(mark);
            result = place(new LabelExpression.Not(result), mark);
        }
        reading.size().endSubtree(siblings);
        return result;
    }

    private LabelExpression operand() {
        Token first = in.peek();
        if (in.accept("(")) {
            LabelExpression enclosed = alternatives();
            in.expect(")");
            return enclosed;
        } else if (in.accept("%")) {
            used.add(Spelling.OPERATOR);
            return place(new LabelExpression.Wildcard(), first);
        } else if (in.accept("$")) {
            boolean needsAll = in.accept("ALL") || !in.accept("ANY");
            in.expect("(");
            return place(new LabelExpression.Dynamic(expressionBefore(")"), needsAll), first);
        }
        return place(new LabelExpression.Name(name()), first);
    }
}
