package org.ontograph.compat.call;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Finds the entities that an argument names: by themselves, by id or by element id, alone or in a list. */
public record Entities<E extends EntityValue>(Class<E> type, BiFunction<Graph, long[], List<E>> byId) {
    public static final Entities<NodeValue> NODES = new Entities<>(NodeValue.class, Graph::nodesById);
    public static final Entities<RelationshipValue> RELATIONSHIPS =
            new Entities<>(RelationshipValue.class, Graph::relationshipsById);

    private static final Pattern ELEMENT_ID = Pattern.compile("(?:.*:)?(\\d{1,18})");

    public List<E> of(Value argument, Graph graph) {
        return ofEach(List.of(argument), graph).get(0);
    }

    /** The entities of each argument, with one lookup for all. */
    public List<List<E>> ofEach(List<Value> arguments, Graph graph) {
        long[] ids = arguments.stream()
                .flatMap(argument -> Read.list(argument).stream())
                .filter(reference -> !type.isInstance(reference))
                .mapToLong(Entities::id)
                .distinct()
                .toArray();
        Map<Value, E> found = new HashMap<>();
        if (ids.length > 0) {
            for (E entity : byId.apply(graph, ids)) {
                found.put(new IntegerValue(entity.id()), entity);
                found.put(new StringValue(entity.elementId()), entity);
            }
        }
        return arguments.stream()
                .map(argument -> Read.list(argument).stream()
                        .map(reference -> resolve(reference, found))
                        .toList())
                .toList();
    }

    private E resolve(Value reference, Map<Value, E> found) {
        E entity = type.isInstance(reference) ? type.cast(reference) : found.get(reference);
        if (entity == null) {
            throw Status.ENTITY_NOT_FOUND.exception("Unable to load the entity with id " + id(reference));
        }
        return entity;
    }

    private static long id(Value reference) {
        if (reference instanceof StringValue text) {
            Matcher matcher = ELEMENT_ID.matcher(text.value());
            if (!matcher.matches()) {
                throw Status.ARGUMENT_ERROR.exception("Element ID " + text.value() + " has an unexpected format.");
            }
            return Long.parseLong(matcher.group(1));
        }
        return Read.integer(reference, "an entity or its id");
    }
}
