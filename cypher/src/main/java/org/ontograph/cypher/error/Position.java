package org.ontograph.cypher.error;

/** A place in a statement's text. Lines and columns count from 1, the offset from 0. */
public record Position(int offset, int line, int column) {}
