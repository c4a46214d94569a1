package org.ontograph.cypher.ast;

import static org.ontograph.cypher.ast.ExpressionText.after;
import static org.ontograph.cypher.ast.ExpressionText.join;
import static org.ontograph.cypher.ast.ExpressionText.name;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause.CallProcedure;
import org.ontograph.cypher.ast.Clause.CallSubquery;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Clause.LoadCsv;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.Unwind;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.ValueText;

/** Writes the query of an EXISTS, COUNT or COLLECT, which has only clauses that read. */
final class SubqueryText {
    private SubqueryText() {}

    static String of(Query query) {
        return join(
                query.branches(),
                branch ->
                        join(branch, SubqueryText::clause, branch.get(0) instanceof Clause.Composite ? " NEXT " : " "),
                query.distinct() ? " UNION " : " UNION ALL ");
    }

    private static String clause(Clause clause) {
        if (clause instanceof Match match) {
            boolean repeatable = match.patterns().get(0).mode() == PathPattern.Mode.WALK;
            return optional(match.optional())
                    + (repeatable ? "MATCH REPEATABLE ELEMENTS " : "MATCH ")
                    + join(match.patterns(), PatternText::of, ", ")
                    + after(" WHERE ", match.where());
        } else if (clause instanceof Clause.Search search) {
            return clause(search.match()) + " SEARCH " + name(search.variable()) + " IN (" + search.kind()
                    + " INDEX ...)";
        } else if (clause instanceof Unwind unwind) {
            return after("UNWIND ", unwind.list()) + " AS " + name(unwind.variable());
        } else if (clause instanceof Clause.Let let) {
            return "LET " + join(let.items(), item -> name(item.name()) + after(" = ", item.expression()), ", ");
        } else if (clause instanceof Clause.Filter filter) {
            return after("FILTER ", filter.condition());
        } else if (clause instanceof Clause.Block block) {
            return "{ " + of(block.query()) + " }";
        } else if (clause instanceof Clause.Conditional conditional) {
            return IntStream.range(0, conditional.queries().size())
                    .mapToObj(i -> after("WHEN ", conditional.conditions().get(i)) + " THEN "
                            + of(conditional.queries().get(i)))
                    .collect(Collectors.joining(" "));
        } else if (clause instanceof LoadCsv load) {
            return after(load.withHeaders() ? "LOAD CSV WITH HEADERS FROM " : "LOAD CSV FROM ", load.url()) + " AS "
                    + name(load.variable()) + " FIELDTERMINATOR "
                    + ValueText.literal(new StringValue(load.separator()));
        } else if (clause instanceof With with) {
            return "WITH " + projection(with.projection()) + after(" WHERE ", with.where());
        } else if (clause instanceof Return result) {
            return "RETURN " + projection(result.projection());
        } else if (clause instanceof CallProcedure call) {
            return procedure(call);
        } else if (clause instanceof CallSubquery call) {
            String scope = call.imports() == null
                    ? ""
                    : "(" + (call.importsAll() ? "*" : join(call.imports(), ExpressionText::name, ", ")) + ") ";
            return optional(call.optional()) + "CALL " + scope + "{ " + of(call.query()) + " }";
        }
        return clause instanceof Finish ? "FINISH" : "...";
    }

    private static String procedure(CallProcedure call) {
        String arguments = call.arguments() == null ? "" : "(" + ExpressionText.list(call.arguments()) + ")";
        String items = join(call.yields().items(), item -> name(item.column()) + " AS " + name(item.variable()), ", ");
        return optional(call.optional()) + "CALL " + call.name() + arguments
                + (items.isEmpty() ? "" : " YIELD " + items)
                + after(" WHERE ", call.yields().where());
    }

    private static String projection(Projection projection) {
        List<String> items = new ArrayList<>(projection.star() ? List.of("*") : List.of());
        for (Item item : projection.items()) {
            items.add(ExpressionText.of(item.expression()) + (item.aliased() ? " AS " + name(item.name()) : ""));
        }
        String order = join(
                projection.order(),
                key -> ExpressionText.of(key.expression()) + (key.descending() ? " DESC" : ""),
                ", ");
        return (projection.distinct() ? "DISTINCT " : "")
                + String.join(", ", items)
                + groupBy(projection.groupBy())
                + (order.isEmpty() ? "" : " ORDER BY " + order)
                + after(" SKIP ", projection.skip())
                + after(" LIMIT ", projection.limit());
    }

    private static String groupBy(Projection.@Nullable GroupBy groupBy) {
        if (groupBy == null) {
            return "";
        }
        return " GROUP BY "
                + (groupBy.all() ? "ALL" : groupBy.keys().isEmpty() ? "()" : ExpressionText.list(groupBy.keys()));
    }

    private static String optional(boolean optional) {
        return optional ? "OPTIONAL " : "";
    }
}
