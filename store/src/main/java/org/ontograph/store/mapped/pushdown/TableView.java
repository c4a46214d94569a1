package org.ontograph.store.mapped.pushdown;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.Mapping;
import org.ontograph.store.pushdown.Untranslatable;

/** A whole query on a mapped graph as one SELECT, whose columns are {@code c1} and so on and keep their SQL types. */
public final class TableView {
    private TableView() {}

    /** @param constants the value of an expression, if that is the same whenever the view is read */
    public static Optional<String> of(
            QueryPlan query, Mapping mapping, Library library, Function<Expression, Optional<Value>> constants) {
        Statement statement = new TablePushdown(query, mapping, library).newStatement(constants);
        Set<String> results = Set.copyOf(query.results());
        try {
            Relation relation = new StepTranslator(statement).plan(Relation.unit(), query.root(), results);
            Branch branch = relation.united(results, statement);
            String columns = IntStream.range(0, query.results().size())
                    .mapToObj(i -> column(branch.term(query.results().get(i))) + " AS c" + (i + 1))
                    .collect(Collectors.joining(", "));
            String sql =
                    Statement.withoutFailureMarks(branch.joins().select(columns) + branch.orderBy(relation.order()));
            return Optional.of(sql).filter(text -> !Statement.MARK.matcher(text).find());
        } catch (Untranslatable e) {
            return Optional.empty();
        }
    }

    private static String column(Term term) {
        if (term instanceof Term.Scalar scalar) {
            return (scalar.type().is(ColumnKind.OTHER) ? scalar.canonical() : scalar.asFloat()).sql();
        } else if (term instanceof Term.Null) {
            return "NULL::text";
        }
        throw new Untranslatable();
    }
}
