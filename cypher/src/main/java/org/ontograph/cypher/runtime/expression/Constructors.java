package org.ontograph.cypher.runtime.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.PathOf;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** Evaluates the expressions that build a list, a map or a path from their parts. */
final class Constructors {
    private Constructors() {}

    static Evaluator of(Expression expression, Compilation compilation) {
        if (expression instanceof ListLiteral list) {
            Evaluator[] elements = compilation.evaluators(list.elements());
            return (row, execution) -> execution
                    .guard()
                    .admit(new ListValue(Arrays.asList(Evaluator.evaluateAll(elements, row, execution))));
        } else if (expression instanceof MapLiteral map) {
            return map((row, execution) -> MapValue.EMPTY, false, map.entries(), compilation);
        } else if (expression instanceof MapProjection map) {
            return map(subjectOf(map, compilation), map.allProperties(), map.entries(), compilation);
        }
        Evaluator[] steps = compilation.evaluators(((PathOf) expression).steps());
        return (row, execution) -> path(Evaluator.evaluateAll(steps, row, execution));
    }

    /** As in Neo4j, selecting nothing but properties of a deleted entity gives null. */
    private static Evaluator subjectOf(MapProjection map, Compilation compilation) {
        Evaluator subject = compilation.evaluator(map.subject());
        boolean onlySelects = !map.allProperties()
                && !map.entries().isEmpty()
                && map.entries().stream()
                        .allMatch(entry -> entry.value() instanceof Expression.Property property
                                && property.subject().equals(map.subject())
                                && property.key().equals(entry.key()));
        return !onlySelects
                ? subject
                : (row, execution) -> {
                    Value source = subject.evaluate(row, execution);
                    return source instanceof EntityValue entity && entity.isDeleted() ? NullValue.NULL : source;
                };
    }

    private static Evaluator map(Evaluator subject, boolean copies, List<MapEntry> entries, Compilation compilation) {
        String[] keys = entries.stream().map(MapEntry::key).toArray(String[]::new);
        Evaluator[] values =
                compilation.evaluators(entries.stream().map(MapEntry::value).toList());
        return (row, execution) -> {
            Value source = subject.evaluate(row, execution);
            if (source.isNull()) {
                return source;
            }
            if (!(source instanceof MapValue
                    || source instanceof EntityValue
                    || (!copies && Access.hasProperties(source)))) {
                throw Types.mismatch("a map", source);
            }
            Map<String, Value> map = new LinkedHashMap<>();
            if (copies) {
                map.putAll(source instanceof EntityValue entity ? entity.properties() : ((MapValue) source).entries());
            }
            for (int i = 0; i < keys.length; i++) {
                map.put(keys[i], values[i].evaluate(row, execution));
            }
            return execution.guard().admit(new MapValue(map));
        };
    }

    private static Value path(Value[] steps) {
        List<RelationshipValue> relationships = new ArrayList<>();
        for (int i = 1; i < steps.length; i++) {
            if (steps[i].isNull()) {
                return NullValue.NULL;
            }
            Lists.elements(steps[i]).forEach(step -> relationships.add((RelationshipValue) step));
        }
        return steps[0] instanceof NodeValue start ? PathValue.from(start, relationships) : NullValue.NULL;
    }
}
