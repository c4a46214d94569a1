package org.ontograph.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.planner.Planner;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.json.SqlValues;
import org.ontograph.store.GraphSession;
import org.ontograph.store.MappedSession;
import org.ontograph.store.mapped.pushdown.TableView;
import org.ontograph.store.pushdown.StoredView;

/** Works out the view for a query that has been opened, and has not run yet. */
record ViewPlanner(CheckedStatement checked, OpenResult result) {
    private static final Set<String> PARSERS = Set.of("date", "datetime", "localdatetime", "localtime", "duration");

    ViewDefinition define() {
        StatementContext context = result.context();
        GraphSession graph = context.graph();
        QueryPlan plan = Planner.plan(checked, context.library(), graph.catalog(), graph.statistics(), context.guard());
        Optional<String> sql;
        if (graph instanceof MappedSession mapped) {
            sql = TableView.of(plan, mapped.mapping(), context.library(), this::constant);
        } else {
            sql = graph.rowSecurity()
                    ? Optional.empty()
                    : StoredView.of(plan, graph.catalog(), context.library(), this::constant);
        }
        boolean isTyped = sql.isPresent() && graph.catalog().isMapped();
        List<Value[]> sample = isTyped ? List.of() : firstRows();
        List<ViewDefinition.Column> columns = IntStream.range(
                        0, checked.columns().size())
                .mapToObj(i -> new ViewDefinition.Column(
                        checked.columns().get(i),
                        isTyped
                                ? null
                                : SqlValues.typeOf(
                                        sample.stream().map(row -> row[i]).toList()),
                        StoredView.indexedProperty(plan, plan.results().get(i), graph.catalog())
                                .orElse(null)))
                .toList();
        return new ViewDefinition(columns, sql.orElse(null));
    }

    private List<Value[]> firstRows() {
        result.advance();
        return result.nextRows();
    }

    private Optional<Value> constant(Expression expression) {
        if (expression instanceof Literal literal) {
            return Optional.of(literal.value());
        }
        return isTimeless(expression)
                ? Optional.of(result.context()
                        .run("RETURN " + ExpressionText.of(expression), Map.of(), false)
                        .rows()
                        .get(0)[0])
                : Optional.empty();
    }

    /** Whether it has the same value on any day, as {@code date('2024-01-01')} has and {@code date()} has not. */
    private static boolean isTimeless(Expression expression) {
        if (expression instanceof FunctionCall call) {
            return PARSERS.contains(call.name())
                    && call.arguments().size() == 1
                    && call.arguments().get(0) instanceof Literal;
        }
        return (expression instanceof Literal
                        || expression instanceof ListLiteral
                        || expression instanceof Unary
                        || expression instanceof Binary)
                && Expressions.children(expression).stream().allMatch(ViewPlanner::isTimeless);
    }
}
