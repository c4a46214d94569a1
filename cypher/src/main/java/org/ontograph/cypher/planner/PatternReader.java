package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.Traversal;

/** Reads a MATCH into a pattern graph. */
final class PatternReader {
    /** Each pair of traversals makes a condition. */
    private static final int MOST_TRAVERSALS = 200;

    private PatternReader() {}

    static void read(Clause.Match match, Scope scope, QueryGraph graph) {
        Set<String> claimed = new HashSet<>(scope.variables());
        match.patterns().forEach(pattern -> PathChain.names(pattern).forEach(scope::findOrDeclare));
        List<Traversal> earlier = new ArrayList<>();
        for (PathPattern pattern : match.patterns()) {
            PathChain chain = new PathChain(pattern, scope, claimed);
            if (pattern.selector() == null || chain.traversals().isEmpty()) {
                connect(chain.nodes(), chain.traversals(), earlier, pattern.mode(), graph);
            } else {
                Route route = chain.route();
                graph.selected().add(new QueryGraph.Selected(route, pattern.selector(), chain.conditions()));
            }
            graph.conditions().addAll(chain.conditions());
            graph.paths().addAll(chain.paths());
        }
        if (match.where() != null) {
            // A subquery in the condition is planned now, and should know the labels of the nodes around it.
            graph.describeTo(scope.planner().facts());
            graph.require(scope.resolve(match.where()));
        }
    }

    /** Adds a chain. Unless it is a walk, its traversals share no relationship with each other or with the earlier ones. */
    static void connect(
            List<String> nodes,
            List<Traversal> traversals,
            List<Traversal> earlier,
            PathPattern.Mode mode,
            QueryGraph graph) {
        if (earlier.size() + traversals.size() > MOST_TRAVERSALS) {
            throw Status.SEMANTIC_ERROR.exception("A pattern may have at most " + MOST_TRAVERSALS
                    + " relationships. Split it over several MATCH clauses, or use a variable length.");
        }
        graph.nodes().addAll(nodes);
        for (int i = 0; i < traversals.size(); i++) {
            Traversal traversal = traversals.get(i);
            graph.connections().add(new Connection(nodes.get(i), traversal, nodes.get(i + 1)));
            if (mode != PathPattern.Mode.WALK) {
                earlier.forEach(other -> graph.keepApart(other, traversal));
            }
            earlier.add(traversal);
        }
    }
}
