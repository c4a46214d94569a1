package org.ontograph.cypher.ast;

import static org.ontograph.cypher.ast.ExpressionText.after;
import static org.ontograph.cypher.ast.ExpressionText.join;
import static org.ontograph.cypher.ast.ExpressionText.name;

import java.util.ArrayList;
import java.util.List;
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
                branch -> join(branch, SubqueryText::clause, " "),
                query.distinct() ? " UNION " : " UNION ALL ");
    }

    private static String clause(Clause clause) {
        if (clause instanceof Match match) {
            return optional(match.optional()) + "MATCH " + join(match.patterns(), PatternText::of, ", ")
                    + after(" WHERE ", match.where());
        } else if (clause instanceof Unwind unwind) {
            return after("UNWIND ", unwind.list()) + " AS " + name(unwind.variable());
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
                + (order.isEmpty() ? "" : " ORDER BY " + order)
                + after(" SKIP ", projection.skip())
                + after(" LIMIT ", projection.limit());
    }

    private static String optional(boolean optional) {
        return optional ? "OPTIONAL " : "";
    }
}
