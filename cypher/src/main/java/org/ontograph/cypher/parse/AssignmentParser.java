package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Assignment.SetLabels;
import org.ontograph.cypher.ast.Assignment.SetProperties;
import org.ontograph.cypher.ast.Assignment.SetProperty;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Subscript;

/** Reads the items of SET and REMOVE. */
final class AssignmentParser extends Parser {
    AssignmentParser(Reading reading) {
        super(reading);
    }

    /** From after the word. */
    List<Assignment> assignments(Token word) {
        List<Assignment> assignments = new ArrayList<>();
        do {
            Token first = in.peek();
            int siblings = reading.size().beginSubtree();
            assignments.add(place(assignment(word.is("REMOVE")), first));
            reading.size().endSubtree(siblings);
        } while (in.accept(","));
        return assignments;
    }

    private Assignment assignment(boolean removes) {
        if (in.atNameBefore(":") || in.atNameBefore("IS")) {
            return new SetLabels(variableExpression(), labels(), removes);
        } else if (!removes && (in.atNameBefore("=") || in.atNameBefore("+="))) {
            Expression subject = variableExpression();
            boolean replaces = in.next().is("=");
            return new SetProperties(subject, expression(), replaces);
        }
        Token first = in.peek();
        Expression target = new ExpressionParser(reading).postfixed();
        if (!removes) {
            in.expect("=");
        }
        Expression value = removes ? nothing() : expression();
        if (target instanceof Property property) {
            return new SetProperty(property.subject(), text(property.key()), value);
        } else if (target instanceof Subscript dynamic) {
            return new SetProperty(dynamic.subject(), dynamic.index(), value);
        }
        refuse("Expected a property, such as n.key or n[key], or labels, such as n:Label", first);
        return new SetProperties(target, value, false);
    }

    private List<Expression> labels() {
        Token first = in.next();
        List<Expression> labels = new ArrayList<>();
        do {
            Token start = in.previous().is(":") ? in.previous() : in.peek();
            labels.add(in.acceptPhrase("$", "(") ? expressionBefore(")") : place(text(name()), start));
        } while (in.accept(":"));
        if (first.is("IS") && labels.size() > 1) {
            refuse(
                    "It is not supported to use the `IS` keyword together with multiple labels. Write n:A:B instead.",
                    first);
        }
        return labels;
    }
}
