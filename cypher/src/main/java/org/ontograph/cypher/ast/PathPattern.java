package org.ontograph.cypher.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;

/** One comma-separated part of a pattern. Neighbouring elements that are not relationships share a node. */
public record PathPattern(@Nullable String variable, @Nullable Selector selector, Mode mode, List<Element> elements)
        implements Syntax {
    /** What a match may repeat, by the clause's match mode and the pattern's path mode together. */
    public enum Mode {
        /** Anything. */
        WALK,
        /** Nodes, but no relationship of the whole clause. */
        TRAIL,
        /** No node of this path, and no relationship of the whole clause. */
        ACYCLIC
    }

    public PathPattern withElements(List<Element> replacement) {
        return new PathPattern(variable, selector, mode, replacement);
    }

    public sealed interface Element extends Syntax {}

    public record Node(
            @Nullable String variable,
            @Nullable LabelExpression labels,
            @Nullable Expression properties,
            @Nullable Expression where)
            implements Element {}

    /** With a {@code length} it is the older {@code *min..max} form. A quantified relationship is a {@link Group}. */
    public record Relationship(
            @Nullable String variable,
            Direction direction,
            @Nullable LabelExpression types,
            @Nullable Expression properties,
            @Nullable Expression where,
            @Nullable Bounds length)
            implements Element {}

    /** A path in parentheses, repeated when it has a quantifier. */
    public record Group(PathPattern path, @Nullable Expression where, @Nullable Bounds quantifier) implements Element {}

    public record Bounds(int min, int max) implements Syntax {
        public static final int UNBOUNDED = Integer.MAX_VALUE;
    }

    /** Which paths to keep for each pair of end nodes. ALL SHORTEST is one group; ANY k is served as SHORTEST k. */
    public record Selector(Kind kind, Expression count) implements Syntax {
        public enum Kind {
            SHORTEST,
            SHORTEST_GROUPS,
            SHORTEST_PATH_FUNCTION,
            ALL_SHORTEST_PATHS_FUNCTION
        }
    }
}
