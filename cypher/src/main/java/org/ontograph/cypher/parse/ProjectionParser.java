package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause.YieldItem;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.GroupBy;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Projection.SortKey;

/** Reads the body of a WITH, a RETURN or a YIELD. */
final class ProjectionParser extends Parser {
    ProjectionParser(Reading reading) {
        super(reading);
    }

    Projection body() {
        Token first = in.peek();
        boolean distinct = in.acceptKeyword("DISTINCT");
        if (!distinct) {
            in.acceptKeyword("ALL");
        }
        boolean star = in.accept("*");
        List<Item> items = new ArrayList<>();
        if (!star || in.accept(",")) {
            do {
                items.add(item());
            } while (in.accept(","));
        }
        return place(
                new Projection(distinct, star, items, groupBy(), order(), skip(), expressionAfter("LIMIT")), first);
    }

    /** ORDER BY, SKIP and LIMIT as a clause of their own. */
    Projection orderAndRange() {
        Token first = in.peek();
        return place(new Projection(false, true, List.of(), null, order(), skip(), expressionAfter("LIMIT")), first);
    }

    List<YieldItem> yieldItems() {
        List<YieldItem> items = new ArrayList<>();
        do {
            Token first = in.peek();
            String column = variable();
            items.add(place(new YieldItem(column, in.accept("AS") ? variable() : column), first));
        } while (in.accept(","));
        return items;
    }

    List<SortKey> order() {
        if (!in.acceptPhrase("ORDER", "BY")) {
            return List.of();
        }
        List<SortKey> order = new ArrayList<>();
        do {
            order.add(new SortKey(
                    expression(), !in.acceptEither("ASC", "ASCENDING") && in.acceptEither("DESC", "DESCENDING")));
        } while (in.accept(","));
        return order;
    }

    /** A map projection is named after its variable. */
    private Item item() {
        Token first = in.peek();
        Expression expression = expression();
        if (in.accept("AS")) {
            return place(declaring(new Item(expression, variable(), true), in.previous()), first);
        } else if (expression instanceof MapProjection map && map.subject() instanceof Variable variable) {
            return place(new Item(expression, variable.name(), true), first);
        }
        String name = expression instanceof Variable variable ? variable.name() : writtenSince(first);
        return place(new Item(expression, name, false), first);
    }

    private @Nullable GroupBy groupBy() {
        Token first = in.peek();
        if (!in.acceptPhrase("GROUP", "BY")) {
            return null;
        }
        boolean none = in.at("(", ")") && in.choose(Ambiguity.OPTIONAL_PART, true) && in.acceptPhrase("(", ")");
        boolean all = !none && in.acceptKeyword("ALL");
        return place(new GroupBy(all, none || all ? List.of() : expressions()), first);
    }

    private @Nullable Expression skip() {
        return in.acceptEither("SKIP", "OFFSET") ? expression() : null;
    }
}
