package org.ontograph.bench.ldbc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.parse.CypherParser;

/** Writes the patterns of each MATCH in another order and direction. A path is cut at its named nodes for that. */
record Respelling(Random random) {
    String of(String text) {
        Query query = of(CypherParser.parse(text).statement().query());
        String enclosed = ExpressionText.of(new Expression.Subquery(Expression.SubqueryKind.COLLECT, query));
        return enclosed.substring(enclosed.indexOf('{') + 1, enclosed.lastIndexOf('}'));
    }

    private Query of(Query query) {
        return new Query(
                query.branches().stream()
                        .map(branch -> branch.stream().map(this::of).toList())
                        .toList(),
                query.distinct());
    }

    private Clause of(Clause clause) {
        if (clause instanceof Clause.CallSubquery call) {
            return new Clause.CallSubquery(
                    call.optional(), call.importsAll(), call.imports(), of(call.query()), call.batching());
        }
        if (!(clause instanceof Clause.Match match)) {
            return clause;
        }
        List<PathPattern> patterns = new ArrayList<>();
        for (PathPattern pattern : match.patterns()) {
            if (showsItsOrder(pattern)) {
                patterns.add(pattern);
            } else {
                pieces(pattern.elements())
                        .forEach(piece ->
                                patterns.add(pattern.withElements(random.nextBoolean() ? reversed(piece) : piece)));
            }
        }
        Collections.shuffle(patterns, random);
        return new Clause.Match(match.optional(), patterns, match.where());
    }

    private static boolean showsItsOrder(PathPattern pattern) {
        return pattern.variable() != null
                || pattern.selector() != null
                || pattern.elements().stream()
                        .anyMatch(element -> element instanceof PathPattern.Group
                                || (element instanceof Relationship step
                                        && step.length() != null
                                        && step.variable() != null));
    }

    private static List<List<Element>> pieces(List<Element> elements) {
        List<List<Element>> pieces = new ArrayList<>();
        List<Element> piece = new ArrayList<>();
        for (int i = 0; i < elements.size(); i++) {
            piece.add(elements.get(i));
            if (elements.get(i) instanceof Node node && node.variable() != null && i > 0 && i < elements.size() - 1) {
                pieces.add(piece);
                piece = new ArrayList<>(List.of(new Node(node.variable(), null, null, null)));
            }
        }
        pieces.add(piece);
        return pieces;
    }

    private static List<Element> reversed(List<Element> elements) {
        List<Element> reversed = new ArrayList<>();
        for (Element element : elements) {
            reversed.add(
                    0,
                    element instanceof Relationship step
                            ? new Relationship(
                                    step.variable(),
                                    step.direction().reversed(),
                                    step.types(),
                                    step.properties(),
                                    step.where(),
                                    step.length())
                            : element);
        }
        return reversed;
    }
}
