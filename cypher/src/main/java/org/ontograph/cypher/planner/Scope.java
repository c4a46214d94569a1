package org.ontograph.cypher.planner;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;

/** The names that a part of a query can use, and the plan's variable for each. */
final class Scope {
    /** Where the last LOAD CSV keeps what {@code file()} and {@code linenumber()} give. */
    record CsvPosition(String file, String line) {}

    private final Planner planner;

    /** The plan whose rows have these variables. */
    private Pipeline pipeline;

    private final Map<String, String> variables = new LinkedHashMap<>();
    private final Map<String, String> imported = new LinkedHashMap<>();
    private @Nullable CsvPosition csvPosition;

    Scope(Pipeline pipeline) {
        this.planner = pipeline.planner();
        this.pipeline = pipeline;
    }

    /** Makes this the scope of another plan's clauses. */
    void moveTo(Pipeline inner) {
        pipeline = inner;
    }

    Pipeline pipeline() {
        return pipeline;
    }

    Planner planner() {
        return planner;
    }

    Scope copy() {
        Scope copy = afterProjection();
        copy.variables.putAll(variables);
        return copy;
    }

    /** What is left once a projection has dropped every name that it can. */
    Scope afterProjection() {
        Scope next = new Scope(pipeline);
        next.imported.putAll(imported);
        next.variables.putAll(imported);
        next.csvPosition = csvPosition;
        return next;
    }

    /** The scope of a subquery, in all of which these names stay visible. */
    Scope importing(Collection<String> names) {
        Scope inner = new Scope(pipeline);
        names.forEach(name -> inner.imported.put(name, variable(name)));
        inner.variables.putAll(inner.imported);
        inner.csvPosition = csvPosition;
        return inner;
    }

    /** The scope of a subquery that imports by a leading WITH, which then drops the other names. */
    Scope lending() {
        Scope inner = importing(List.of());
        inner.variables.putAll(variables);
        return inner;
    }

    /** Whether a name still stands for what the subquery was given, which no projection drops. */
    boolean isImported(String name) {
        return variable(name).equals(imported.get(name));
    }

    Set<String> names() {
        return variables.keySet();
    }

    Collection<String> variables() {
        return variables.values();
    }

    @Nullable
    String find(@Nullable String name) {
        return name == null ? null : variables.get(name);
    }

    String variable(String name) {
        return requireNonNull(variables.get(name), name);
    }

    /** A new variable, under the name if there is one. */
    String declare(@Nullable String name) {
        if (name == null) {
            return planner.anonymous();
        }
        String variable = planner.fresh(name);
        variables.put(name, variable);
        return variable;
    }

    String findOrDeclare(@Nullable String name) {
        String found = find(name);
        return found != null ? found : declare(name);
    }

    void alias(String name, String variable) {
        variables.put(name, variable);
    }

    @Nullable
    CsvPosition csvPosition() {
        return csvPosition;
    }

    CsvPosition declareCsvPosition() {
        csvPosition = new CsvPosition(planner.fresh("file"), planner.fresh("line"));
        return csvPosition;
    }

    /** The expression in the plan's terms. */
    Expression resolve(Expression expression) {
        return new Resolver(this, Map.of()).resolve(expression);
    }

    List<Expression> resolveAll(List<Expression> expressions) {
        return expressions.stream().map(this::resolve).toList();
    }
}
