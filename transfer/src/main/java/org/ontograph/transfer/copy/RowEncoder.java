package org.ontograph.transfer.copy;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.catalog.TokenNames;
import org.ontograph.store.codec.ValueEncoder;
import org.ontograph.store.write.DeclaredValues;
import org.ontograph.store.write.IdBlock;
import org.ontograph.transfer.Place;
import org.ontograph.transfer.TransferException;

/** Gives rows their ids and their stored properties, and gathers the float lists that are stored apart. */
final class RowEncoder {
    private final Entity entity;
    private final StoredSession graph;
    private final IdBlock ids;
    private final CopyBuffer floatLists;

    /** @param id null where nothing needs the id before the row is inserted */
    record Encoded(@Nullable String id, String properties) {}

    RowEncoder(Entity entity, StoredSession graph, CopyBuffer floatLists) {
        this.entity = entity;
        this.graph = graph;
        this.floatLists = floatLists;
        ids = new IdBlock(graph.catalog().tables().qualify(Tables.nameOf(entity) + "_id"));
    }

    /** Nested JSON, which only plain SQL writes, stays as it is. */
    Encoded encode(List<String> labelsOrType, Map<String, Value> properties, Place place) {
        Map<String, Value> declared = new LinkedHashMap<>();
        try {
            labelsOrType.forEach(TokenNames::checkLabelOrType);
            properties.forEach((key, value) -> declared.put(key, asStored(labelsOrType, key, value)));
        } catch (CypherException refusal) {
            throw new TransferException(place + ": " + refusal.getMessage(), refusal);
        }
        Map<String, double[]> apart = new HashMap<>();
        String json = ValueEncoder.encodeProperties(declared, apart::put);
        if (entity == Entity.RELATIONSHIP && apart.isEmpty()) {
            return new Encoded(null, json);
        }
        String id = Long.toString(ids.next(graph.sql()));
        apart.forEach((key, floats) -> floatLists.add(id, Tables.nameOf(entity), key, arrayText(floats)));
        return new Encoded(id, json);
    }

    private Value asStored(List<String> labelsOrType, String key, Value value) {
        TokenNames.checkKey(key);
        return DeclaredValues.convert(
                graph.catalog().ontology(),
                () -> labelsOrType,
                key,
                Storable.isStorable(value) ? Storable.check(value) : value);
    }

    private static String arrayText(double[] floats) {
        return Arrays.stream(floats)
                .mapToObj(number -> NumberOutput.toString(number, true))
                .collect(Collectors.joining(",", "{", "}"));
    }
}
