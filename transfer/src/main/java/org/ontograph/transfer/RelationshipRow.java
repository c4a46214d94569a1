package org.ontograph.transfer;

import java.util.Map;
import org.ontograph.cypher.value.Value;

/** A relationship between the nodes whose keys are {@code start} and {@code end}. */
public record RelationshipRow(
        String start, String type, String end, Map<String, Value> properties, SourceLocation place) {}
