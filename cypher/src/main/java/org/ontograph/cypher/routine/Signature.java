package org.ontograph.cypher.routine;

import java.util.List;
import org.ontograph.cypher.value.CypherType;

/** One way to call a function. When variadic, the last parameter may repeat. */
public record Signature(List<Field> parameters, boolean variadic, CypherType result) {}
