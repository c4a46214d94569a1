package org.ontograph.store.mapped.pushdown;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.pushdown.Untranslatable;

/** Translates aggregation and DISTINCT. */
record GroupTranslator(MatchTranslator matches) {
    /** What is aggregated becomes a column of a subquery first, since SQL would take an aggregate of outer values as the outer query's. */
    Relation group(Relation relation, List<String> keys, List<Aggregation> aggregations) {
        Statement statement = matches.statement();
        statement.requireAvailable(Set.copyOf(keys));
        if (aggregations.isEmpty() && relation.branches().size() > 1) {
            return union(relation, keys);
        }
        Relation prepared = relation.map(branch -> aggregations.forEach(each -> {
            if (each.call().arguments().size() != 1) {
                throw new Untranslatable();
            }
            ExpressionTranslator values = matches.values(branch);
            Expression argument = each.call().arguments().get(0);
            boolean sums = each.call().name().equals("sum") && !each.call().distinct();
            branch.terms().put(each.variable(), sums ? values.addend(argument) : values.term(argument));
        }));
        Set<String> needed = new HashSet<>(keys);
        aggregations.forEach(each -> needed.add(each.variable()));
        Branch rows = prepared.sealed(needed, "", statement);

        DerivedTable groups = new DerivedTable(List.of(rows), statement);
        Map<String, Term> terms = new LinkedHashMap<>(relation.outer());
        for (String key : keys) {
            if (rows.terms().containsKey(key) && !relation.outer().containsKey(key)) {
                terms.put(key, key(rows.term(key), groups));
            }
        }
        if (!keys.isEmpty() && groups.width() == 0) {
            // The keys are the same in all rows, but without rows there must be no group.
            groups.column(List.of("true"));
        }
        String groupBy = IntStream.rangeClosed(1, groups.width())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", "));
        for (Aggregation each : aggregations) {
            terms.put(
                    each.variable(),
                    groups.expose(
                            aggregate(each.call(), rows.term(each.variable()), () -> rows.orderBy(relation.order()))));
        }
        return new Relation(
                List.of(groups.select(groupBy.isEmpty() ? "" : " GROUP BY " + groupBy, terms)),
                List.of(),
                relation.outer());
    }

    /** PostgreSQL estimates a UNION from its branches, but takes any grouping of their rows to give 200. */
    private Relation union(Relation relation, List<String> keys) {
        List<String> own = relation.orderedBy(List.of()).own(Set.copyOf(keys));
        Relation keyed = relation.map(branch -> own.forEach(key -> {
            if (branch.term(key) instanceof Term.Scalar value) {
                branch.terms().put(key, ExpressionTranslator.scalar(value).asGroupKey());
            }
        }));
        DerivedTable table = DerivedTable.distinct(keyed.branches(), matches.statement());
        Map<String, Term> terms = new LinkedHashMap<>(relation.outer());
        terms.putAll(table.exposeAll(own, false));
        return new Relation(List.of(table.select("", terms)), List.of(), relation.outer());
    }

    private static Term key(Term term, DerivedTable groups) {
        if (term instanceof Term.Element element) {
            return new Term.Element(element.rows().stream()
                    .map(row -> Row.ofKey(
                            row.table(),
                            row.key().stream()
                                    .map(sql -> groups.column(List.of(sql)))
                                    .toList(),
                            row.optional()))
                    .toList());
        }
        return term instanceof Term.Null
                ? term
                : groups.expose(ExpressionTranslator.scalar(term).asGroupKey());
    }

    private static Term.Scalar aggregate(FunctionCall call, Term argument, Supplier<String> order) {
        String distinct = call.distinct() ? "DISTINCT " : "";
        if (call.name().equals("count")) {
            return new Term.Scalar(SqlType.INTEGER, count(argument, call));
        }
        Term.Scalar value = ExpressionTranslator.scalar(argument);
        if (!TypedSql.isComparable(value.type())) {
            throw new Untranslatable();
        }
        return switch (call.name()) {
            case "min", "max" -> extreme(call.name(), value);
            case "sum" -> sum(distinct, summand(value, call));
            case "avg" -> mean(distinct, summand(value, call));
            case "collect" -> collect(distinct, value.canonical(), order.get());
            default -> throw new Untranslatable();
        };
    }

    private static String count(Term argument, FunctionCall call) {
        if (argument instanceof Term.Element element) {
            String keys = element.rows().stream()
                    .flatMap(row -> row.key().stream())
                    .collect(Collectors.joining(", ", "DISTINCT (", ")"));
            return filtered("count(" + (call.distinct() ? keys : "*") + ")", element.isPresent());
        } else if (argument instanceof Term.Null) {
            return filtered("count(*)", "false");
        } else if (call.distinct()) {
            return "count(DISTINCT "
                    + ExpressionTranslator.scalar(argument).asGroupKey().sql() + ")";
        }
        Term.Scalar value = ((Term.Scalar) argument).asFloat();
        boolean everyRow = call.arguments().equals(List.of(new Literal(BooleanValue.TRUE)));
        return filtered("count(*)", everyRow ? "true" : "NOT " + TypedSql.isNull(value.type(), value.sql()));
    }

    private static Term.Scalar extreme(String function, Term.Scalar value) {
        if (value.type().is(ColumnKind.BOOLEAN)) {
            return new Term.Scalar(
                    SqlType.BOOLEAN, (function.equals("min") ? "bool_and(" : "bool_or(") + value.sql() + ")");
        }
        Term.Scalar ordered =
                ExpressionTranslator.isText(value) || value.type().is(ColumnKind.WHOLE) ? value.canonical() : value;
        return new Term.Scalar(ordered.type(), function + "(" + ordered.sql() + ")");
    }

    private static Term.Scalar summand(Term.Scalar value, FunctionCall call) {
        if (!value.type().isNumber()) {
            throw new Untranslatable();
        }
        Term.Scalar number = call.distinct() ? value.asGroupKey() : value;
        return ExpressionTranslator.isExact(number) ? number : number.canonical();
    }

    private static Term.Scalar sum(String distinct, Term.Scalar number) {
        String sum = "sum(" + distinct + number.sql() + ")";
        if (ExpressionTranslator.isInteger(number)) {
            String mark = number.type().is(ColumnKind.INTEGER) ? "" : Statement.MAY_FAIL;
            return new Term.Scalar(SqlType.BIGINT, mark + "coalesce(" + sum + ", 0)::int8");
        }
        return ExpressionTranslator.isExact(number)
                ? new Term.Scalar(SqlType.NUMERIC, sum, true)
                : new Term.Scalar(SqlType.DOUBLE, Statement.MAY_FAIL + sum, true);
    }

    private static Term.Scalar mean(String distinct, Term.Scalar number) {
        String arguments = "(" + distinct + number.sql() + ")";
        String sum = ExpressionTranslator.isExact(number)
                ? "ontograph.float_of(sum" + arguments + ")"
                : Statement.MAY_FAIL + "sum" + arguments;
        return new Term.Scalar(SqlType.DOUBLE, "(" + sum + " / count" + arguments + ")");
    }

    private static Term.Scalar collect(String distinct, Term.Scalar value, String order) {
        if (!distinct.isEmpty() && !order.isEmpty()) {
            throw new Untranslatable();
        }
        String all = filtered("array_agg(" + distinct + value.sql() + order + ")", value.sql() + " IS NOT NULL");
        return new Term.Scalar(value.type().array(), "coalesce(" + all + ", '{}')");
    }

    private static String filtered(String aggregate, String condition) {
        return condition.equals("true") ? aggregate : aggregate + " FILTER (WHERE " + condition + ")";
    }
}
