package org.ontograph.cypher.routine;

import java.util.List;

/** Procedures that a jar on the engine's class path adds, found through {@link java.util.ServiceLoader}. */
public interface Extension {
    List<Procedure> procedures();
}
