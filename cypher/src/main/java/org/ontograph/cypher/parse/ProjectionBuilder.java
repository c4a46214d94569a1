package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.GroupByContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LimitContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.OrderByContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.OrderItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ReturnBodyContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ReturnItemContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SkipContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.YieldLimitContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.YieldSkipContext;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Projection.SortKey;

/** Builds the body of a WITH, a RETURN or a YIELD. */
final class ProjectionBuilder {
    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;

    ProjectionBuilder(Source source, ExpressionBuilder expressions) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = expressions;
    }

    Projection projection(ReturnBodyContext body) {
        List<Item> items = new ArrayList<>();
        for (ReturnItemContext item : body.returnItems().returnItem()) {
            Expression expression = expressions.expression(item.expression());
            items.add(source.placeDeclaring(item(expression, item), item));
        }
        return projection(body.DISTINCT() != null, body.returnItems().TIMES() != null, items, body);
    }

    /** A map projection is named after its variable. */
    private Item item(Expression expression, ReturnItemContext item) {
        if (item.variable() != null) {
            return new Item(expression, terminals.name(item), true);
        } else if (expression instanceof MapProjection map && map.subject() instanceof Variable variable) {
            return new Item(expression, variable.name(), true);
        }
        return new Item(
                expression, expression instanceof Variable variable ? variable.name() : source.text(item), false);
    }

    /** The items, with the GROUP BY, ORDER BY, SKIP and LIMIT that the rule has. */
    Projection projection(boolean distinct, boolean star, List<Item> items, ParserRuleContext rule) {
        List<SortKey> order = new ArrayList<>();
        Projection.GroupBy groupBy = null;
        Expression skip = null;
        Expression limit = null;
        for (ParseTree part : rule.children) {
            if (part instanceof GroupByContext keys) {
                groupBy = source.place(
                        new Projection.GroupBy(keys.ALL() != null, expressions.all(keys.expression())), keys);
            } else if (part instanceof OrderByContext orderBy) {
                for (OrderItemContext key : orderBy.orderItem()) {
                    order.add(new SortKey(expressions.expression(key.expression()), key.descToken() != null));
                }
            } else if (part instanceof SkipContext || part instanceof YieldSkipContext) {
                skip = expressions.expression(part);
            } else if (part instanceof LimitContext || part instanceof YieldLimitContext) {
                limit = expressions.expression(part);
            }
        }
        return source.place(new Projection(distinct, star, items, groupBy, order, skip, limit), rule);
    }
}
