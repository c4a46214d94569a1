package org.ontograph.cypher.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of WITH or RETURN. Once checked, {@code *} is spelled out in the items, and there is no GROUP BY. */
public record Projection(
        boolean distinct,
        boolean star,
        List<Item> items,
        @Nullable GroupBy groupBy,
        List<SortKey> order,
        @Nullable Expression skip,
        @Nullable Expression limit)
        implements Syntax {
    /** Just these items, of every row. */
    public static Projection of(List<Item> items) {
        return new Projection(false, false, items, null, List.of(), null, null);
    }

    /** With {@code all}, the keys are the items that do not aggregate. */
    public record GroupBy(boolean all, List<Expression> keys) implements Syntax {}

    /** Without an alias, the name is the variable's, or else the expression's text. */
    public record Item(Expression expression, String name, boolean aliased) implements Syntax {
        /** Passes a variable on. */
        public static Item keeping(String variable) {
            return new Item(new Expression.Variable(variable), variable, false);
        }
    }

    public record SortKey(Expression expression, boolean descending) implements Syntax {}
}
