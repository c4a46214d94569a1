package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Assignment.SetLabels;
import org.ontograph.cypher.ast.Assignment.SetProperties;
import org.ontograph.cypher.ast.Assignment.SetProperty;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Create;
import org.ontograph.cypher.ast.Clause.Delete;
import org.ontograph.cypher.ast.Clause.Foreach;
import org.ontograph.cypher.ast.Clause.Merge;
import org.ontograph.cypher.ast.Clause.Update;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.value.StringValue;

/** Checks the clauses that change the graph. */
final class UpdateChecker {
    private final Findings findings;
    private final ExpressionChecker expressions;

    UpdateChecker(Findings findings, ExpressionChecker expressions) {
        this.findings = findings;
        this.expressions = expressions;
    }

    static boolean isUpdate(Clause clause) {
        return clause instanceof Create
                || clause instanceof Merge
                || clause instanceof Update
                || clause instanceof Delete
                || clause instanceof Foreach;
    }

    Clause check(Clause clause, Scope scope) {
        findings.countWrite();
        if (clause instanceof Create create) {
            CreatePatternChecker patterns = new CreatePatternChecker(findings, expressions, scope, false);
            return new Create(create.patterns().stream().map(patterns::check).toList());
        } else if (clause instanceof Merge merge) {
            merge.onCreate().forEach(this::refuseSubqueries);
            merge.onMatch().forEach(this::refuseSubqueries);
            return new Merge(
                    new CreatePatternChecker(findings, expressions, scope, true).check(merge.pattern()),
                    assignments(merge.onCreate(), scope),
                    assignments(merge.onMatch(), scope));
        } else if (clause instanceof Update update) {
            return new Update(assignments(update.assignments(), scope));
        } else if (clause instanceof Delete delete) {
            return new Delete(
                    delete.detach(),
                    delete.targets().stream()
                            .map(target -> deleted(target, scope))
                            .toList());
        } else if (clause instanceof Foreach foreach) {
            return foreach(foreach, scope);
        }
        throw findings.error("Invalid use of " + ClauseOrder.keyword(clause) + " inside FOREACH", clause);
    }

    private void refuseSubqueries(Assignment action) {
        if (action instanceof SetProperty set) {
            findings.refuseSubqueries(set.value(), "a MERGE clause");
        } else if (action instanceof SetProperties set) {
            findings.refuseSubqueries(set.value(), "a MERGE clause");
        }
    }

    private Expression deleted(Expression target, Scope scope) {
        if (target instanceof HasLabels) {
            throw findings.error("DELETE doesn't support removing labels from a node. Try REMOVE.", target);
        }
        return expressions.check(target, StaticType.ENTITY.or(StaticType.PATH), scope);
    }

    private Clause foreach(Foreach foreach, Scope scope) {
        StaticType list = expressions.type(foreach.list(), ExpressionContext.in(scope));
        Scope inside = scope.loopBody();
        inside.declare(foreach.variable(), list.unwound());
        List<Clause> body = new ArrayList<>();
        for (Clause clause : foreach.body()) {
            body.add(check(clause, inside));
        }
        return new Foreach(foreach.variable(), expressions.normalized(foreach.list()), body);
    }

    private List<Assignment> assignments(List<Assignment> assignments, Scope scope) {
        List<Assignment> checked = new ArrayList<>();
        for (Assignment assignment : assignments) {
            checked.add(assignment(assignment, scope));
        }
        return checked;
    }

    private Assignment assignment(Assignment assignment, Scope scope) {
        if (assignment instanceof SetLabels set) {
            Expression node = expressions.check(set.target(), StaticType.NODE, scope);
            List<Expression> labels = new ArrayList<>();
            for (Expression label : set.labels()) {
                noteWritten(GraphName.Kind.LABEL, label, set);
                labels.add(expressions.labels().checkDynamic(label, scope));
            }
            return new SetLabels(node, labels, set.remove());
        }
        Expression target = expressions.check(assignment.target(), StaticType.ENTITY, scope);
        if (assignment instanceof SetProperty set) {
            noteWritten(GraphName.Kind.PROPERTY_KEY, set.key(), set);
            return new SetProperty(
                    target,
                    expressions.check(set.key(), StaticType.STRING, scope),
                    expressions.check(set.value(), StaticType.ANY, scope));
        }
        SetProperties set = (SetProperties) assignment;
        if (set.value() instanceof MapLiteral map) {
            map.entries().forEach(entry -> findings.writes(GraphName.Kind.PROPERTY_KEY, entry.key()));
        }
        if (expressions
                .expect(set.value(), StaticType.MAP_OR_ENTITY, ExpressionContext.in(scope))
                .is(StaticType.ENTITY)) {
            findings.deprecated(
                    "The use of nodes or relationships for setting properties is deprecated and will be removed in a future version. Please use properties() instead.",
                    set.value());
        }
        return new SetProperties(target, expressions.normalized(set.value()), set.replace());
    }

    private void noteWritten(GraphName.Kind kind, Expression name, Assignment at) {
        if (name instanceof Literal literal && literal.value() instanceof StringValue text) {
            findings.writes(kind, expressions.labels().checkName(text.value(), at));
        }
    }
}
