package org.ontograph.search.index;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.catalog.Tables;

/** A vector or full-text index, as one statement sees it. */
public record SearchIndex(GraphSession graph, IndexDefinition definition) {
    /** For the searches that only a stored graph has. */
    public StoredSession session() {
        return graph.stored();
    }

    /** Fails, listing the names there are, unless there is such an index. */
    public static SearchIndex find(GraphSession session, IndexKind kind, Value name) {
        List<String> known = new ArrayList<>();
        for (IndexDefinition index : session.catalog().indexes()) {
            if (index.kind() == kind && name.equals(new StringValue(index.name()))) {
                return new SearchIndex(session, index);
            } else if (index.kind() == kind) {
                known.add(index.name());
            }
        }
        throw Status.PROCEDURE_CALL_FAILED.exception("There is no such "
                + kind.name().toLowerCase(Locale.ROOT)
                + " schema index: " + (name instanceof StringValue text ? text.value() : "null")
                + (known.isEmpty() ? ". This graph has none." : ". This graph has: " + String.join(", ", known)));
    }

    /** Fails unless the index is on this kind of entity. */
    public SearchIndex on(Entity entity) {
        if (definition.entity() != entity) {
            throw Status.PROCEDURE_CALL_FAILED.exception("The '" + definition.name() + "' index is an index on "
                    + definition.entity() + ", so it cannot be queried for " + Tables.nameOf(entity) + "s.");
        }
        return this;
    }

    /** The SQL name of the index's table. */
    public String table() {
        return session().catalog().tables().qualify("search_" + definition.id());
    }

    /** The SQL name of another of the index's tables, views or functions. */
    public String object(String name) {
        return table() + "_" + name;
    }

    /** Whether the index has followed every write. If not, a search must read the graph's tables. */
    public boolean isCurrent() {
        return graph.sql()
                .one(
                        "SELECT ontograph.search_is_current(?::name, ?::int4, ?, ?)",
                        row -> row.getBoolean(1),
                        graph.catalog().tables().schema(),
                        definition.id(),
                        definition.kind().name(),
                        Tables.nameOf(definition.entity()));
    }

    /** Fails, naming the repair, unless a vector index knows which text each vector was made from. */
    public void requireKnownSources() {
        graph.sql()
                .call(
                        "SELECT ontograph.require_known_sources(?::name, ?::int4, ?)",
                        graph.catalog().tables().schema(),
                        definition.id(),
                        Tables.nameOf(definition.entity()));
    }

    public Optional<String> option(String key) {
        return definition.options().get(key) instanceof StringValue text ? Optional.of(text.value()) : Optional.empty();
    }

    /** The entities with these ids, in any order, apart from those that another transaction has just deleted. */
    public List<? extends EntityValue> entities(long[] ids) {
        return definition.entity() == Entity.NODE ? graph.nodesById(ids) : graph.relationshipsById(ids);
    }

    /** A row of entity and score for each hit of each search. The entities load together, and nodes only on use. */
    public List<List<Value[]>> rows(List<Hits> searches) {
        long[] ids = searches.stream()
                .flatMapToLong(hits -> Arrays.stream(hits.ids()))
                .toArray();
        LongObjectHashMap<EntityValue> entities = new LongObjectHashMap<>(ids.length);
        for (EntityValue entity : definition.entity() == Entity.NODE ? graph.nodeHandles(ids) : entities(ids)) {
            entities.put(entity.id(), entity);
        }
        return searches.stream()
                .map(hits -> IntStream.range(0, hits.size())
                        .filter(rank -> entities.containsKey(hits.ids()[rank]))
                        .mapToObj(
                                rank -> new Value[] {entities.get(hits.ids()[rank]), new FloatValue(hits.score(rank))})
                        .toList())
                .toList();
    }
}
