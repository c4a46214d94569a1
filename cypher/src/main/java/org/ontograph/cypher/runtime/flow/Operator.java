package org.ontograph.cypher.runtime.flow;

/** A compiled step. It keeps no state, so one serves every run. */
@FunctionalInterface
public interface Operator {
    /** The step's rows. No work is done until they are read. */
    Rows open(Rows input, Arguments arguments);
}
