package org.ontograph.cypher.semantic;

import org.ontograph.cypher.error.Position;

/** A label, relationship type or property key, and where a statement first uses it. */
public record GraphName(Kind kind, String name, Position position) {
    public enum Kind {
        LABEL,
        RELATIONSHIP_TYPE,
        PROPERTY_KEY
    }
}
