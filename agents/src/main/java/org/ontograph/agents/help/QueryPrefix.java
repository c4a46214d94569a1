package org.ontograph.agents.help;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.parse.SourceMap;

/**
 * A point at which a query can be cut and run.
 *
 * @param start where in the text the part that this step adds begins
 * @param end where it ends
 * @param elements how many nodes and relationships of patterns lie before the cut
 */
record QueryPrefix(int start, int end, int elements, Part part) {
    sealed interface Part {}

    /** A node of a pattern, with the relationship that leads to it. */
    record Hop(int patternStart, PathPattern.@Nullable Relationship relationship, PathPattern.Node node)
            implements Part {}

    record Filter(Expression condition) implements Part {}

    record WholeClause() implements Part {}

    /** The steps of the first branch, up to its RETURN, its first write or its first NEXT. */
    static List<QueryPrefix> of(String text, ParsedStatement parsed) {
        List<Clause> clauses = parsed.statement().query().branches().get(0);
        SourceMap source = parsed.source();
        List<QueryPrefix> steps = new ArrayList<>();
        int elements = 0;
        for (int i = 0;
                i + 1 < clauses.size() && !writes(clauses.get(i)) && !(clauses.get(i) instanceof Clause.Composite);
                i++) {
            int start = source.offset(clauses.get(i));
            int end = source.offset(clauses.get(i + 1));
            if (clauses.get(i) instanceof Clause.Match match && !match.optional()) {
                for (PathPattern pattern : match.patterns()) {
                    PathPattern.Element previous = null;
                    for (PathPattern.Element element : pattern.elements()) {
                        elements++;
                        if (element instanceof PathPattern.Node node && pattern.selector() == null) {
                            int cut = endOfNode(text, source.offset(node), end);
                            Hop hop = new Hop(
                                    source.offset(pattern),
                                    previous instanceof PathPattern.Relationship link ? link : null,
                                    node);
                            steps.add(new QueryPrefix(start, cut, elements, hop));
                            start = cut;
                        }
                        previous = element;
                    }
                }
                if (match.where() != null) {
                    steps.add(new QueryPrefix(start, end, elements, new Filter(match.where())));
                } else if (!text.substring(start, end).isBlank()) {
                    steps.add(new QueryPrefix(start, end, elements, new WholeClause()));
                }
            } else {
                Expression where = clauses.get(i) instanceof Clause.With with ? with.where() : null;
                steps.add(new QueryPrefix(start, end, elements, where == null ? new WholeClause() : new Filter(where)));
            }
        }
        return steps;
    }

    private static boolean writes(Clause clause) {
        return clause instanceof Clause.Create
                || clause instanceof Clause.Merge
                || clause instanceof Clause.Update
                || clause instanceof Clause.Delete
                || clause instanceof Clause.Foreach;
    }

    /** The first closing parenthesis that leaves a whole pattern, and so is in no string, comment or expression. */
    private static int endOfNode(String text, int start, int limit) {
        for (int close = text.indexOf(')', start); close >= 0 && close < limit; close = text.indexOf(')', close + 1)) {
            if (parses("MATCH " + text.substring(start, close + 1) + "\nRETURN 1")) {
                return close + 1;
            }
        }
        return limit;
    }

    private static boolean parses(String statement) {
        try {
            CypherParser.parse(statement);
            return true;
        } catch (CypherException incomplete) {
            return false;
        }
    }
}
