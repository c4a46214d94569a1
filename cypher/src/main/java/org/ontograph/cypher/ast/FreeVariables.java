package org.ontograph.cypher.ast;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the variables that an expression mentions, apart from those that it binds for its own use. */
final class FreeVariables {
    private final Set<String> names = new LinkedHashSet<>();
    private final List<String> bound = new ArrayList<>();

    private final List<Expression> ignored;

    private FreeVariables(List<Expression> ignored) {
        this.ignored = ignored;
    }

    static Set<String> of(Expression expression, List<Expression> ignored) {
        FreeVariables collector = new FreeVariables(ignored);
        collector.expression(expression);
        return collector.names;
    }

    private void name(@Nullable String name) {
        if (name != null && !bound.contains(name)) {
            names.add(name);
        }
    }

    private void expression(@Nullable Expression expression) {
        if (expression == null || ignored.contains(expression)) {
            return;
        }
        if (expression instanceof Expression.Variable variable) {
            name(variable.name());
        } else if (expression instanceof Expression.Subquery e) {
            query(e.query());
        } else if (expression instanceof Expression.PatternExpression e) {
            pattern(e.pattern());
        } else if (expression instanceof Expression.PatternComprehension e) {
            pattern(e.pattern());
            expression(e.where());
            expression(e.result());
        } else {
            Expressions.mapChildren(
                    expression, this::visit, body -> visitBody(body, Expressions.localVariables(expression)));
        }
    }

    private Expression visit(Expression child) {
        expression(child);
        return child;
    }

    private Expression visitBody(Expression body, List<String> localVariables) {
        int outer = bound.size();
        bound.addAll(localVariables);
        expression(body);
        bound.subList(outer, bound.size()).clear();
        return body;
    }

    private void query(Query query) {
        query.branches().forEach(branch -> branch.forEach(this::clause));
    }

    /** Only those that read, which are all that a subquery in an expression can have. */
    private void clause(Clause clause) {
        if (clause instanceof Clause.Match match) {
            match.patterns().forEach(this::pattern);
            expression(match.where());
        } else if (clause instanceof Clause.Search search) {
            clause(search.match());
            Stream.of(search.query(), search.analyzer(), search.filter()).forEach(this::expression);
        } else if (clause instanceof Clause.Unwind unwind) {
            expression(unwind.list());
        } else if (clause instanceof Clause.Let let) {
            let.items().forEach(item -> expression(item.expression()));
        } else if (clause instanceof Clause.Filter filter) {
            expression(filter.condition());
        } else if (clause instanceof Clause.Block block) {
            query(block.query());
        } else if (clause instanceof Clause.Conditional conditional) {
            conditional.conditions().forEach(this::expression);
            conditional.queries().forEach(this::query);
        } else if (clause instanceof Clause.RunCommand run) {
            run.command().arguments().forEach(this::expression);
            expression(run.yields().where());
        } else if (clause instanceof Clause.LoadCsv load) {
            expression(load.url());
        } else if (clause instanceof Clause.With with) {
            projection(with.projection());
            expression(with.where());
        } else if (clause instanceof Clause.Return result) {
            projection(result.projection());
        } else if (clause instanceof Clause.CallProcedure call) {
            if (call.arguments() != null) {
                call.arguments().forEach(this::expression);
            }
            expression(call.yields().where());
        } else if (clause instanceof Clause.CallSubquery call) {
            if (call.imports() != null) {
                call.imports().forEach(this::name);
            }
            query(call.query());
        }
    }

    private void projection(Projection projection) {
        projection.items().forEach(item -> expression(item.expression()));
        if (projection.groupBy() != null) {
            projection.groupBy().keys().forEach(this::expression);
        }
        projection.order().forEach(key -> expression(key.expression()));
        expression(projection.skip());
        expression(projection.limit());
    }

    private void pattern(PathPattern pattern) {
        for (PathPattern.Element element : pattern.elements()) {
            if (element instanceof PathPattern.Node node) {
                name(node.variable());
                labels(node.labels());
                expression(node.properties());
                expression(node.where());
            } else if (element instanceof PathPattern.Relationship relationship) {
                name(relationship.variable());
                labels(relationship.types());
                expression(relationship.properties());
                expression(relationship.where());
            } else if (element instanceof PathPattern.Group group) {
                pattern(group.path());
                expression(group.where());
            }
        }
    }

    private void labels(@Nullable LabelExpression labels) {
        if (labels != null) {
            Expressions.mapDynamicLabels(labels, this::visit);
        }
    }
}
