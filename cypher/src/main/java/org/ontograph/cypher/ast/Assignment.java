package org.ontograph.cypher.ast;

import java.util.List;

/** One item of SET or REMOVE. */
public sealed interface Assignment extends Syntax {
    Expression target();

    /** {@code n.key = value} or {@code n[key] = value}; REMOVE assigns null. */
    record SetProperty(Expression target, Expression key, Expression value) implements Assignment {}

    /** {@code n = map}, or {@code n += map} when not replacing. */
    record SetProperties(Expression target, Expression value, boolean replace) implements Assignment {}

    /** Each label is a string literal or, when dynamic, any expression that gives a string or a list of them. */
    record SetLabels(Expression target, List<Expression> labels, boolean remove) implements Assignment {}
}
