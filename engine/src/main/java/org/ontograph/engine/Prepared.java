package org.ontograph.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.planner.Planner;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.runtime.Executable;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.semantic.Checker;
import org.ontograph.cypher.semantic.ParameterCheck;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.pushdown.Pushdown;

/** A checked statement, and its plans for the graph that it last ran on, for as long as that graph's catalog stays. */
final class Prepared {
    private final CheckedStatement checked;
    private final ParameterCheck parameters;
    private final Library library;
    private @Nullable GraphCatalog catalog;
    private final Map<Boolean, Executable> executables = new HashMap<>(2);
    private boolean namesAreKnown;

    Prepared(String text, Library library) {
        this.checked = Checker.check(CypherParser.parse(text), library);
        this.parameters = new ParameterCheck(text, checked, library);
        this.library = library;
    }

    CheckedStatement checked() {
        return checked;
    }

    /** @param pushDown whether parts of the plan should run as SQL */
    @SuppressWarnings("ReferenceEquality")
    Executable executable(GraphCatalog current, boolean pushDown, Guard guard) {
        if (catalog != current) {
            catalog = current;
            executables.clear();
            namesAreKnown = false;
        }
        return executables.computeIfAbsent(pushDown, inSql -> {
            QueryPlan plan = Planner.plan(checked, library, current, guard);
            return new Executable(inSql ? Pushdown.rewrite(plan, current, library) : plan, library);
        });
    }

    /** Warnings of labels, types and keys that the graph lacks. Once it has them all, it is not asked again. */
    List<Notification> unknownNames(GraphSession session) {
        List<Notification> warnings =
                namesAreKnown ? List.of() : UnknownNames.notifications(checked, session.vocabulary());
        namesAreKnown = warnings.isEmpty();
        return warnings;
    }

    void requireParameters(Map<String, Value> given) {
        parameters.require(given);
    }
}
