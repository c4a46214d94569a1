package org.ontograph.transfer;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;

/** @param key what the source's relationships call this node; null if they cannot name it */
public record NodeRow(@Nullable String key, List<String> labels, Map<String, Value> properties, SourceLocation place) {}
