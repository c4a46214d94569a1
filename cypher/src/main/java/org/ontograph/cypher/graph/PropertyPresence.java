package org.ontograph.cypher.graph;

/** Which entities pass: those that have a property, or those that lack it. */
public record PropertyPresence(Entity entity, String key, boolean isPresent) {}
