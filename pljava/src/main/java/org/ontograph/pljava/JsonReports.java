package org.ontograph.pljava;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.Explanation;
import org.ontograph.engine.ViewDefinition;
import org.ontograph.engine.json.JsonWriter;

/** The JSON of the functions that describe a statement. */
final class JsonReports {
    private static final Pattern QUOTED_OR_PLACEHOLDER = Pattern.compile("'[^']*'|\"[^\"]*\"|\\?");

    private JsonReports() {}

    static String explanation(Explanation explanation) {
        if (explanation.type() != QueryType.READ) {
            throw Status.ACCESS_MODE.exception("Only a statement that reads can be explained, and this one writes.");
        }
        return object(Map.of(
                "columns", ListValue.ofStrings(explanation.columns()),
                "sql",
                        new StringValue(explanation.sql().stream()
                                .map(JsonReports::numbered)
                                .collect(Collectors.joining(";\n"))),
                "plan", explanation.plan()));
    }

    static String check(Supplier<CheckedStatement> checker) {
        CheckedStatement checked;
        try {
            checked = checker.get();
        } catch (CypherException e) {
            if (e.status() == Status.TERMINATED) {
                throw e;
            }
            return object(Map.of(
                    "ok", BooleanValue.FALSE,
                    "code", new StringValue(e.status().code()),
                    "sqlstate", new StringValue(e.status().sqlState()),
                    "error", new StringValue(e.getMessage())));
        }
        int clauses = checked.statement().query().branches().stream()
                .mapToInt(List::size)
                .sum();
        return object(Map.of(
                "ok", BooleanValue.TRUE,
                "clauses", new IntegerValue(clauses),
                "write", BooleanValue.of(checked.type() != QueryType.READ),
                "columns", ListValue.ofStrings(checked.columns()),
                "parameters", ListValue.ofStrings(new TreeSet<>(checked.parameters()))));
    }

    static String view(ViewDefinition view) {
        List<Value> columns = new ArrayList<>();
        for (ViewDefinition.Column column : view.columns()) {
            Map<String, Value> entries =
                    new HashMap<>(Map.of("name", new StringValue(column.name()), "type", text(column.sqlType())));
            if (column.indexed() != null) {
                entries.put("label", new StringValue(column.indexed().label()));
                entries.put("key", new StringValue(column.indexed().key()));
            }
            columns.add(new MapValue(entries));
        }
        return object(Map.of("columns", new ListValue(columns), "sql", text(view.sql())));
    }

    private static Value text(@Nullable String text) {
        return text == null ? NullValue.NULL : new StringValue(text);
    }

    static String statistics(Counters counters) {
        Map<String, Value> entries = new HashMap<>();
        for (Counters.Counter counter : Counters.Counter.values()) {
            entries.put(counter.key(), new IntegerValue(counters.get(counter)));
        }
        entries.put("contains-updates", BooleanValue.of(counters.containsUpdates()));
        return object(entries);
    }

    /** JDBC's placeholders as PostgreSQL's, so that the statement can be prepared and explained. */
    private static String numbered(String sql) {
        AtomicInteger count = new AtomicInteger();
        return QUOTED_OR_PLACEHOLDER
                .matcher(sql)
                .replaceAll(found -> found.group().equals("?") ? "\\$" + count.incrementAndGet() : "$0");
    }

    private static String object(Map<String, Value> entries) {
        return JsonWriter.toJson(new MapValue(entries));
    }
}
