package org.ontograph.cypher.routine;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.Value;

/** A parameter or a result column. A parameter with a default may be left out. */
public record Field(String name, CypherType type, @Nullable Value defaultValue) {
    public Field(String name, CypherType type) {
        this(name, type, null);
    }
}
