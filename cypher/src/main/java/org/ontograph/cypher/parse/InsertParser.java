package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Mode;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;

/** Reads the patterns of an INSERT, which are those of a CREATE in their plainest form. */
final class InsertParser extends Parser {
    private final ElementParser elements;

    InsertParser(Reading reading) {
        super(reading);
        elements = new ElementParser(reading);
    }

    PathPattern pattern() {
        Token first = in.peek();
        if (first.isName()) {
            variableBefore("=");
            refuse("Named patterns are not allowed in `INSERT`. Use `CREATE` instead or remove the name.", first);
        }
        List<Element> run = new ArrayList<>(List.of(node()));
        while (elements.atRelationship()) {
            run.add(relationship());
            run.add(node());
        }
        return place(new PathPattern(null, null, Mode.TRAIL, run), first);
    }

    private Element node() {
        Token first = in.peek();
        int opening = in.position();
        Node node = elements.node();
        requirePlain(first, node.properties(), node.where());
        if (node.labels() != null) {
            requireNames(node.labels(), first);
            refuseColons(opening);
        }
        return node;
    }

    private Element relationship() {
        Token first = in.peek();
        Relationship relationship = elements.relationship();
        requirePlain(first, relationship.properties(), relationship.where());
        if (!(relationship.types() instanceof LabelExpression.Name) || relationship.length() != null) {
            refuse("A relationship in `INSERT` has exactly one type, which is a name, and no length.", first);
        }
        return relationship;
    }

    private void requirePlain(Token first, @Nullable Expression properties, @Nullable Expression where) {
        if (where != null) {
            refuse("Pattern predicates cannot be used in an INSERT clause, but only in a MATCH clause.", first);
        } else if (properties instanceof Parameter) {
            refuse("Properties in `INSERT` are a map literal. Use `CREATE` for a parameter.", first);
        }
    }

    private void requireNames(LabelExpression labels, Token first) {
        List<LabelExpression> parts = labels instanceof LabelExpression.And all ? all.operands() : List.of(labels);
        if (!parts.stream().allMatch(LabelExpression.Name.class::isInstance)) {
            refuse("Labels in `INSERT` are names, joined by `&`. Use `CREATE` for dynamic ones.", first);
        }
    }

    /** @param opening the position of the node that was just read */
    private void refuseColons(int opening) {
        if (reading.labelSpellings().remove(LabelParser.Spelling.COLON_BETWEEN_LABELS)) {
            refuse(
                    "Colon `:` conjunction is not allowed in INSERT. Use `CREATE` or conjunction with ampersand `&` instead.",
                    in.peek(opening - in.position()));
        }
    }
}
