package org.ontograph.cypher.runtime.flow;

import java.util.function.Function;

/** A place in each run of a statement for something that an operator or an expression keeps. */
public record RunLocal<T>(int index, Function<Execution, T> initial) {}
