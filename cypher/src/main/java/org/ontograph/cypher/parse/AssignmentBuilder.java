package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DynamicExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DynamicLabelTypeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.NodeLabelsIsContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.RemoveItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.RemovePropContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SetPropContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SetPropsContext;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Assignment.SetLabels;
import org.ontograph.cypher.ast.Assignment.SetProperties;
import org.ontograph.cypher.ast.Assignment.SetProperty;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;

/** Builds the items of SET and REMOVE. */
final class AssignmentBuilder {
    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;

    AssignmentBuilder(Source source, ExpressionBuilder expressions) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = expressions;
    }

    /** Takes a SET or a REMOVE clause. */
    List<Assignment> assignments(ParserRuleContext clause) {
        List<Assignment> assignments = new ArrayList<>();
        for (int i = 1; i < clause.getChildCount(); i += 2) {
            ParserRuleContext item = (ParserRuleContext) clause.getChild(i);
            assignments.add(source.place(assignment(item), item));
        }
        return assignments;
    }

    private Assignment assignment(ParserRuleContext item) {
        ParseTree target = item.getChild(0);
        Expression value =
                item.getChildCount() == 3 ? expressions.expression(item.getChild(2)) : new Literal(NullValue.NULL);

        Expression subject = expressions.expression(target);
        if (subject instanceof Property property) {
            return new SetProperty(property.subject(), new Literal(new StringValue(property.key())), value);
        } else if (subject instanceof Expression.Subscript dynamic) {
            return new SetProperty(dynamic.subject(), dynamic.index(), value);
        } else if (item instanceof SetPropContext || item instanceof RemovePropContext) {
            throw source.error("Expected a property, such as n.key or n[key], or labels, such as n:Label", item);
        } else if (item.getChildCount() == 3) {
            return new SetProperties(subject, value, item instanceof SetPropsContext);
        }
        return new SetLabels(subject, labels((ParserRuleContext) item.getChild(1)), item instanceof RemoveItemContext);
    }

    private List<Expression> labels(ParserRuleContext list) {
        if (list instanceof NodeLabelsIsContext && list.getChildCount() > 2) {
            throw source.error(
                    "It is not supported to use the `IS` keyword together with multiple labels. Write n:A:B instead.",
                    list);
        }
        List<Expression> labels = new ArrayList<>();
        for (ParseTree label : list.children) {
            if (label instanceof DynamicLabelTypeContext dynamic) {
                labels.add(expressions.expression(dynamic.dynamicExpression()));
            } else if (label instanceof DynamicExpressionContext) {
                labels.add(expressions.expression(label));
            } else if (label instanceof ParserRuleContext name) {
                labels.add(terminals.nameLiteral(name));
            }
        }
        return labels;
    }
}
