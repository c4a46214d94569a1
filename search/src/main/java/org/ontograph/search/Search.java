package org.ontograph.search;

import java.util.List;
import org.ontograph.cypher.routine.Procedure;

/** The search procedures. */
public final class Search {
    private Search() {}

    public static List<Procedure> procedures() {
        return List.of();
    }
}
