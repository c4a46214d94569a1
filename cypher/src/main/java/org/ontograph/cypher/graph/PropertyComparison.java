package org.ontograph.cypher.graph;

/** Which values of a property pass: those that are less than an operand, equal to it, or greater. */
public record PropertyComparison(Entity entity, String key, boolean less, boolean equal, boolean greater) {
    /** @param order of the property's value to the operand */
    public boolean accepts(int order) {
        return order < 0 ? less : order > 0 ? greater : equal;
    }
}
