package org.ontograph.agents.check;

import java.util.Locale;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.graph.Direction;

/** Something that a statement takes the graph to hold. */
sealed interface Assumption {
    /** The same, whatever the statement calls the entity. */
    default Assumption unnamed() {
        return this;
    }

    /** Some relationship joins such nodes in this direction. */
    record Link(EntitySet from, EntitySet via, Direction direction, EntitySet to) implements Assumption {}

    /**
     * Some entity has this property.
     *
     * @param variable empty in the map of an anonymous node or relationship
     */
    record Key(EntitySet owner, String variable, String key) implements Assumption {
        @Override
        public Key unnamed() {
            return new Key(owner, "", key);
        }

        String text() {
            return (variable.isEmpty() ? "" : ExpressionText.name(variable) + ".") + ExpressionText.name(key);
        }
    }

    /** Some value of the property can pass this test against a constant. */
    record Comparison(Key property, Folding folding, Test test, Expression constant) implements Assumption {
        @Override
        public Comparison unnamed() {
            return new Comparison(property.unnamed(), folding, test, constant);
        }
    }

    /** What is done to the property before it is compared. */
    enum Folding {
        NONE,
        LOWER_CASE,
        UPPER_CASE;

        String apply(String text) {
            return switch (this) {
                case NONE -> text;
                case LOWER_CASE -> text.toLowerCase(Locale.ROOT);
                case UPPER_CASE -> text.toUpperCase(Locale.ROOT);
            };
        }
    }

    enum Test {
        EQUALS,
        /** The constant is a list. */
        IS_AMONG,
        /** The property is a list. */
        HAS_ELEMENT,
        ORDER,
        STARTS_WITH,
        ENDS_WITH,
        CONTAINS
    }

    /** How a result would show that an assumption is false. */
    enum Symptom {
        /** It has no rows, or one of nothing but aggregates over none. */
        NOTHING_FOUND,
        /** It has no rows, or a null, a zero or an empty list in each. */
        GAP,
        NONE
    }
}
