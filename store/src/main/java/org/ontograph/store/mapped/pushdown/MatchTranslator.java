package org.ontograph.store.mapped.pushdown;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.Row;

/** Translates the steps that find nodes and relationships, and filters. Each gives the branches that replace one. */
record MatchTranslator(Statement statement, ExpressionTranslator.Subqueries subqueries) {
    List<Branch> scan(Branch branch, MatchStep.Lookup lookup) {
        List<Branch> found = new ArrayList<>();
        for (ElementTable table : statement.tables(mapping -> mapping.toRead(lookup.entity(), lookup.names()))) {
            Branch next = branch.copy();
            next.terms().put(lookup.variable(), Term.Element.of(next.joins().scan(table)));
            found.add(next);
        }
        return found;
    }

    List<Branch> seek(Branch branch, Seek seek) {
        List<Expression> conditions = seek.keys().stream()
                .<Expression>map(key -> new Binary(
                        key.choice().anyOf() ? BinaryOperator.IN : BinaryOperator.EQUAL,
                        new Property(new Variable(seek.variable()), key.property()),
                        key.choice().value()))
                .toList();
        return scan(branch, seek).stream()
                .filter(next -> seek.keys().stream()
                        .allMatch(key -> tableOf(next, seek.variable()).hasProperty(key.property())))
                .flatMap(next -> filter(next, conditions).stream())
                .toList();
    }

    /** @param later the conditions that follow, whose labels rule out tables before they multiply the branches */
    List<Branch> expand(Branch branch, Expand expand, List<Expression> later) {
        ExpressionTranslator values = values(branch);
        Optional<Term.Element> to = expand.into() ? values.element(expand.to(), Entity.NODE) : Optional.empty();
        List<Branch> found = new ArrayList<>();
        for (Row from : values.element(expand.from(), Entity.NODE)
                .map(Term.Element::rows)
                .orElse(List.of())) {
            for (Endpoint.Side near : Endpoint.Side.near(expand.link().direction())) {
                for (ElementTable edge : statement.tables(mapping ->
                        mapping.edgesAt(from.table(), near, expand.link().types()))) {
                    ElementTable far = edge.end(near.opposite()).vertex();
                    Optional<Row> bound = to.flatMap(element -> element.rowOf(far));
                    if (expand.into() ? bound.isPresent() : allows(later, expand.to(), far)) {
                        found.add(hop(branch.copy(), expand, from, edge, near, bound.orElse(null)));
                    }
                }
            }
        }
        return found;
    }

    List<Branch> ends(Branch branch, Ends ends, List<Expression> later) {
        List<Branch> found = new ArrayList<>();
        for (Row row : values(branch)
                .element(ends.relationship(), Entity.RELATIONSHIP)
                .map(Term.Element::rows)
                .orElse(List.of())) {
            ElementTable edge = row.table();
            for (Endpoint.Side near : Endpoint.Side.near(ends.direction())) {
                if (allows(later, ends.from(), edge.end(near).vertex())
                        && allows(later, ends.to(), edge.end(near.opposite()).vertex())) {
                    Branch next = branch.copy();
                    Row from = next.joins().end(row, near);
                    Row to = next.joins().end(row, near.opposite());
                    if (edge.meetsLoopsAgain(ends.direction(), near)) {
                        next.joins().require("NOT " + from.isSameAs(to));
                    }
                    narrow(next, ends.relationship(), row);
                    next.terms().put(ends.from(), Term.Element.of(from));
                    next.terms().put(ends.to(), Term.Element.of(to));
                    found.add(next);
                }
            }
        }
        return found;
    }

    /** The branch with more conditions, unless its tables cannot meet them. */
    List<Branch> filter(Branch branch, List<Expression> conditions) {
        Branch next = branch.copy();
        for (Expression condition : conditions) {
            String sql = new ConditionTranslator(values(next)).condition(condition);
            if (sql.equals("false") || sql.equals(ConditionTranslator.UNKNOWN)) {
                return List.of();
            }
            next.joins().require(sql);
            if (condition instanceof HasLabels has
                    && has.subject() instanceof Variable subject
                    && next.terms().get(subject.name()) instanceof Term.Element element) {
                List<Row> rows = element.rows().stream()
                        .filter(row -> ConditionTranslator.matches(row.table(), has.labels()))
                        .toList();
                if (rows.isEmpty()) {
                    return List.of();
                }
                next.terms()
                        .put(
                                subject.name(),
                                rows.size() == 1
                                        ? Term.Element.of(rows.get(0).withOptional(false))
                                        : new Term.Element(rows));
            }
        }
        return List.of(next);
    }

    ExpressionTranslator values(Branch branch) {
        return new ExpressionTranslator(statement, branch, subqueries);
    }

    /** Between two bound nodes, a foreign key is read from the row that has it. */
    private static Branch hop(
            Branch next, Expand expand, Row from, ElementTable edge, Endpoint.Side near, @Nullable Row bound) {
        Joins joins = next.joins();
        boolean backwards = bound != null && edge.isRowOf(near.opposite());
        Row relationship =
                backwards ? joins.follow(requireNonNull(bound), edge, near.opposite()) : joins.follow(from, edge, near);
        Row reached = joins.end(relationship, backwards ? near : near.opposite());
        if (bound != null) {
            joins.require(reached.isSameAs(backwards ? from : bound));
            narrow(next, expand.to(), bound);
        } else {
            next.terms().put(expand.to(), Term.Element.of(reached));
        }
        if (edge.meetsLoopsAgain(expand.link().direction(), near)) {
            joins.require("NOT " + from.isSameAs(requireNonNullElse(bound, reached)));
        }
        narrow(next, expand.from(), from);
        next.terms().put(expand.link().relationship(), Term.Element.of(relationship));
        return next;
    }

    /** Notes which row a variable of the statement's own has turned out to be. */
    private static void narrow(Branch branch, String variable, Row row) {
        branch.terms().replace(variable, Term.Element.of(row.withOptional(false)));
    }

    private static ElementTable tableOf(Branch branch, String variable) {
        return ((Term.Element) branch.term(variable)).rows().get(0).table();
    }

    private static boolean allows(List<Expression> conditions, String variable, ElementTable table) {
        return conditions.stream()
                .noneMatch(condition -> condition instanceof HasLabels has
                        && has.subject().equals(new Variable(variable))
                        && Expressions.children(has).size() == 1
                        && !ConditionTranslator.matches(table, has.labels()));
    }
}
