package org.ontograph.cypher.ast;

/** A node of a syntax tree. */
public interface Syntax {}
