package org.ontograph.engine;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.agents.check.Assumptions;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.planner.Planner;
import org.ontograph.cypher.planner.count.Factorization;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.runtime.Executable;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.semantic.Checker;
import org.ontograph.cypher.semantic.ParameterCheck;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.MappedSession;
import org.ontograph.store.PushdownScope;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.mapped.pushdown.TablePushdown;
import org.ontograph.store.pushdown.Pushdown;
import org.ontograph.store.pushdown.ScanShortcuts;

/** A checked statement, and its plans for the graph that it last ran on, for as long as its catalog and statistics stay. */
final class PreparedQuery {
    private final CheckedStatement checked;
    private final ParameterCheck parameters;
    private final Assumptions assumptions;
    private final StatementTraits traits;
    private final Library library;
    private @Nullable GraphCatalog catalog;
    private final Map<PushdownScope, Executable> executables = new EnumMap<>(PushdownScope.class);
    private long statisticsVersion;
    private boolean namesAreKnown;

    PreparedQuery(String text, Library library) {
        ParsedStatement parsed = CypherParser.parse(text);
        this.checked = Checker.check(parsed, library);
        this.parameters = new ParameterCheck(text, parsed, checked, library);
        this.assumptions = new Assumptions(checked);
        this.traits = StatementTraits.of(checked.statement().query());
        this.library = library;
    }

    CheckedStatement checked() {
        return checked;
    }

    StatementTraits traits() {
        return traits;
    }

    @SuppressWarnings("ReferenceEquality")
    Executable executable(GraphSession session, Guard guard) {
        GraphCatalog current = session.catalog();
        PushdownScope delegation = session.delegation();
        if (catalog != current || statisticsVersion != session.statisticsVersion()) {
            session.requireReadable(checked.namesRead());
            catalog = current;
            statisticsVersion = session.statisticsVersion();
            executables.clear();
            namesAreKnown = false;
        }
        return executables.computeIfAbsent(delegation, missing -> {
            QueryPlan plan = Planner.plan(checked, library, current, session.statistics(), guard);
            return new Executable(
                    switch (delegation) {
                        case NOTHING -> plan;
                        case SHORTCUTS -> ScanShortcuts.rewrite(Factorization.rewrite(plan, library), current, library);
                        case JOINS_OF_TABLES ->
                            TablePushdown.rewrite(plan, ((MappedSession) session).mapping(), library);
                        case ALL_THAT_SQL_CAN -> Pushdown.rewrite(plan, current, library);
                    },
                    library);
        });
    }

    /** Warnings of labels, types and keys that the graph lacks. Once it has them all, it is not asked again. */
    List<Notification> unknownNames(GraphSession session) {
        List<Notification> warnings =
                namesAreKnown ? List.of() : UnknownNames.notifications(checked, session.vocabulary());
        namesAreKnown = warnings.isEmpty();
        return warnings;
    }

    Assumptions assumptions() {
        return assumptions;
    }

    void requireParameters(Map<String, Value> given) {
        parameters.require(given);
    }
}
