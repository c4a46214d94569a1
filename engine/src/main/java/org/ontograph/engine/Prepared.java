package org.ontograph.engine;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.planner.Planner;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.runtime.Executable;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;

/** A checked statement, and its plan for the graph that it last ran on, for as long as that graph's catalog stays. */
final class Prepared {
    private final CheckedStatement checked;
    private final Library library;
    private @Nullable GraphCatalog catalog;
    private @Nullable Executable executable;
    private boolean namesAreKnown;

    Prepared(CheckedStatement checked, Library library) {
        this.checked = checked;
        this.library = library;
    }

    CheckedStatement checked() {
        return checked;
    }

    @SuppressWarnings("ReferenceEquality")
    Executable executable(GraphSession session) {
        if (executable == null || catalog != session.catalog()) {
            executable = new Executable(Planner.plan(checked, library, session.catalog()), library);
            catalog = session.catalog();
            namesAreKnown = false;
        }
        return executable;
    }

    /** Warnings of labels, types and keys that the graph lacks. Once it has them all, it is not asked again. */
    List<Notification> unknownNames(GraphSession session) {
        List<Notification> warnings =
                namesAreKnown ? List.of() : UnknownNames.notifications(checked, session.vocabulary());
        namesAreKnown = warnings.isEmpty();
        return warnings;
    }

    void requireParameters(Map<String, Value> given) {
        if (!given.keySet().containsAll(checked.parameters())) {
            throw Status.PARAMETER_MISSING.exception(checked.parameters().stream()
                    .filter(name -> !given.containsKey(name))
                    .collect(Collectors.joining(", ", "Expected parameter(s): ", "")));
        }
    }
}
