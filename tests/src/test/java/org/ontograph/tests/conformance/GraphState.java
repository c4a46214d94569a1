package org.ontograph.tests.conformance;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.types.Entity;
import org.neo4j.driver.types.Node;

/** What the TCK counts side effects in: the graph's nodes, relationships, distinct labels and properties. */
record GraphState(Map<String, Set<String>> facts) {
    static final GraphState EMPTY = new GraphState(Map.of());

    static GraphState read(Session session) {
        Map<String, Set<String>> facts = new HashMap<>();
        BiConsumer<String, String> add = (kind, fact) ->
                facts.computeIfAbsent(kind, absent -> new HashSet<>()).add(fact);
        for (Record row : session.run("MATCH (e) RETURN e UNION ALL MATCH ()-[e]->() RETURN e")
                .list()) {
            Entity entity = row.get(0).asEntity();
            add.accept(entity instanceof Node ? "nodes" : "relationships", entity.elementId());
            if (entity instanceof Node node) {
                node.labels().forEach(label -> add.accept("labels", label));
            }
            entity.keys()
                    .forEach(key -> add.accept("properties", entity.elementId() + " " + key + " " + entity.get(key)));
        }
        return new GraphState(facts);
    }

    /** Such as {@code +nodes} and {@code -labels}, without those that are zero. */
    Map<String, Long> changesSince(GraphState before) {
        Map<String, Long> changes = new TreeMap<>();
        countAbsentFrom(before, "+", changes);
        before.countAbsentFrom(this, "-", changes);
        return changes;
    }

    private void countAbsentFrom(GraphState other, String sign, Map<String, Long> changes) {
        facts.forEach((kind, own) -> own.stream()
                .filter(fact -> !other.facts.getOrDefault(kind, Set.of()).contains(fact))
                .forEach(fact -> changes.merge(sign + kind, 1L, Long::sum)));
    }
}
