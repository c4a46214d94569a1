package org.ontograph.compat.nested;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.Value;

/** Runs a statement from within a procedure. */
public final class NestedStatements {
    private NestedStatements() {}

    /** A WITH that binds each name to an expression; nothing when there are no names. */
    static String binding(Collection<String> names, UnaryOperator<String> source) {
        return names.isEmpty()
                ? ""
                : names.stream()
                        .map(Names::quoted)
                        .map(name -> source.apply(name) + " AS " + name)
                        .collect(Collectors.joining(", ", "WITH ", " "));
    }

    /** Runs a statement in which each parameter is a variable too, and gives each row as a map. */
    static List<Value[]> runWithVariables(String statement, Value parameters, boolean mayWrite, QueryContext context) {
        return Rows.each(maps(runBound(statement, Read.map(parameters, "params"), mayWrite, context)));
    }

    /** Runs a statement in which each parameter is a variable too. */
    public static QueryContext.Table runBound(
            String statement, Map<String, Value> parameters, boolean mayWrite, QueryContext context) {
        return run(binding(parameters.keySet(), name -> "$" + name) + statement, parameters, mayWrite, context);
    }

    static QueryContext.Table run(
            String statement, Map<String, Value> parameters, boolean mayWrite, QueryContext context) {
        try {
            return context.run(statement, parameters, mayWrite);
        } catch (CypherException failure) {
            if (!mayWrite && failure.status() == Status.ACCESS_MODE) {
                throw Status.FORBIDDEN.exception(
                        "Writing is not allowed in a read-only procedure; use apoc.cypher.doIt or apoc.do.when",
                        failure);
            }
            throw failure;
        }
    }

    static List<MapValue> maps(QueryContext.Table table) {
        return table.rows().stream()
                .map(row -> {
                    Fields fields = new Fields();
                    for (int i = 0; i < table.columns().size(); i++) {
                        fields.put(table.columns().get(i), row[i]);
                    }
                    return fields.toMap();
                })
                .toList();
    }
}
