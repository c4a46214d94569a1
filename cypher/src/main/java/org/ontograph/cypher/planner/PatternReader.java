package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.Leg;
import org.ontograph.cypher.plan.Route;

/** Reads a MATCH into a pattern graph. */
final class PatternReader {
    /** Each pair of legs makes a condition. */
    private static final int MOST_LEGS = 200;

    private PatternReader() {}

    static void read(Clause.Match match, Scope scope, PatternGraph graph) {
        Set<String> claimed = new HashSet<>(scope.variables());
        match.patterns().forEach(pattern -> Chain.names(pattern).forEach(scope::findOrDeclare));
        List<Leg> earlier = new ArrayList<>();
        for (PathPattern pattern : match.patterns()) {
            Chain chain = new Chain(pattern, scope, claimed);
            if (pattern.selector() == null || chain.legs().isEmpty()) {
                connect(chain.nodes(), chain.legs(), earlier, graph);
            } else {
                Route route = chain.route();
                graph.selected().add(new PatternGraph.Selected(route, pattern.selector(), chain.conditions()));
            }
            graph.conditions().addAll(chain.conditions());
            graph.paths().addAll(chain.paths());
        }
        if (match.where() != null) {
            graph.require(scope.resolve(match.where()));
        }
    }

    /** Adds a chain whose legs may share no relationship with each other or with the earlier ones, which they join. */
    static void connect(List<String> nodes, List<Leg> legs, List<Leg> earlier, PatternGraph graph) {
        if (earlier.size() + legs.size() > MOST_LEGS) {
            throw Status.SEMANTIC_ERROR.exception("A pattern may have at most " + MOST_LEGS
                    + " relationships. Split it over several MATCH clauses, or use a variable length.");
        }
        graph.nodes().addAll(nodes);
        for (int i = 0; i < legs.size(); i++) {
            Leg leg = legs.get(i);
            graph.connections().add(new PatternGraph.Connection(nodes.get(i), leg, nodes.get(i + 1)));
            earlier.forEach(other -> graph.keepApart(other, leg));
            earlier.add(leg);
        }
    }
}
