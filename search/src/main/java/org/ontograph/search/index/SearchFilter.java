package org.ontograph.search.index;

import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.catalog.Tables;

/**
 * Narrows a search before the best are chosen.
 *
 * @param condition a map of property values, a list of the entities to choose among, a Cypher predicate on {@code node}
 *     or {@code relationship}, or null for none
 * @param parameters those of the predicate
 */
public record SearchFilter(Value condition, Value parameters) {
    /** What {@code og_vector_search} calls for a Cypher predicate. */
    public static Procedure procedure() {
        return ProcedureBuilder.reading(
                        "ontograph.filter", "Gives the ids of the entities that a search filter accepts.")
                .takes("entity", STRING)
                .takes("labelOrType", STRING)
                .takes("filter", ANY)
                .yields(new CypherType.ListOf(INTEGER), "ids")
                .perRow((arguments, context) -> {
                    Entity entity = arguments[0].equals(new StringValue("node")) ? Entity.NODE : Entity.RELATIONSHIP;
                    long[] ids = new SearchFilter(arguments[2], MapValue.EMPTY)
                            .accepted(entity, List.of(SearchArguments.text(arguments[1], "labelOrType")), context);
                    Value list = ListValue.copyOf(
                            Arrays.stream(ids).mapToObj(IntegerValue::new).toList());
                    return List.<Value[]>of(new Value[] {list});
                });
    }

    /** The ids that pass, or null when there is no condition. */
    public long @Nullable [] among(SearchIndex index, QueryContext context) {
        IndexDefinition definition = index.definition();
        return condition.isNull() ? null : accepted(definition.entity(), definition.labelsOrTypes(), context);
    }

    private long[] accepted(Entity entity, List<String> labels, QueryContext context) {
        if (condition instanceof ListValue list) {
            return list.elements().stream()
                    .mapToLong(element -> SearchArguments.id(element, entity, "filter"))
                    .toArray();
        }
        String variable = Tables.nameOf(entity);
        String element = variable + labels.stream().map(ExpressionText::name).collect(Collectors.joining("|", ":", ""));
        Map<String, Value> bound = new HashMap<>(parameters instanceof MapValue given ? given.entries() : Map.of());
        String query = "MATCH " + (entity == Entity.NODE ? "(" + element + ")" : "()-[" + element + "]->()")
                + " WHERE\n" + predicate(variable, bound) + "\nRETURN id(" + variable + ")";
        return context.run(query, bound, false).rows().stream()
                .mapToLong(row -> SearchArguments.id(row[0], entity, "filter"))
                .toArray();
    }

    private String predicate(String variable, Map<String, Value> bound) {
        if (condition instanceof StringValue cypher) {
            return cypher.value();
        }
        if (!(condition instanceof MapValue properties)) {
            throw SearchArguments.wrong("filter", "a map, a list or a Cypher predicate", condition);
        }
        StringJoiner equalities = new StringJoiner(" AND ").setEmptyValue("true");
        bound.clear();
        properties.entries().forEach((key, value) -> {
            String parameter = "value" + bound.size();
            bound.put(parameter, value);
            equalities.add(variable + "." + ExpressionText.name(key) + " = $" + parameter);
        });
        return equalities.toString();
    }
}
