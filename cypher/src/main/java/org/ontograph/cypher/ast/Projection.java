package org.ontograph.cypher.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of WITH or RETURN. Once checked, {@code *} is spelled out in the items. */
public record Projection(
        boolean distinct,
        boolean star,
        List<Item> items,
        List<SortKey> order,
        @Nullable Expression skip,
        @Nullable Expression limit)
        implements Syntax {
    /** Without an alias, the name is the variable's, or else the expression's text. */
    public record Item(Expression expression, String name, boolean aliased) implements Syntax {}

    public record SortKey(Expression expression, boolean descending) implements Syntax {}
}
