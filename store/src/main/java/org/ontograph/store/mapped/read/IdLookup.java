package org.ontograph.store.mapped.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.Comparand;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.NumberedInput;
import org.ontograph.store.mapped.sql.RecordReader;

/** Finds nodes and relationships by their ids. */
record IdLookup(ReadScope scope, Entity entity) {
    /** Those that exist, in any order. */
    List<EntityValue> existing(long[] ids) {
        Map<ElementTable, List<ElementKey>> wanted = new LinkedHashMap<>();
        for (ElementKey key : scope.keysOf(entity, Arrays.stream(ids).distinct().toArray())) {
            if (key != null) {
                scope.mapping()
                        .withId(entity, key.table())
                        .filter(key::suits)
                        .ifPresent(table -> wanted.computeIfAbsent(table, first -> new ArrayList<>())
                                .add(key));
            }
        }
        List<EntityValue> found = new ArrayList<>();
        wanted.forEach((table, keys) -> KeyLookup.inHalves(keys, some -> read(table, some, found)));
        return found;
    }

    /** The key of an element id is a client's text, which need not be a value of the key's type. */
    private void read(ElementTable table, List<ElementKey> keys, List<EntityValue> found) {
        Runnable reading = () -> {
            KeyLookup lookup = new KeyLookup(table, keys);
            RecordReader records = lookup.run(Handles.fields(lookup.joins(), lookup.joinRow(), true), scope.sql());
            Handles handles = new Handles(scope);
            while (records.next()) {
                NumberedInput.place(records);
                found.add((EntityValue) handles.read(records, table, true));
            }
        };
        if (keys.stream().allMatch(key -> isSurelyValid(table, key))) {
            reading.run();
        } else if (!scope.sql().attemptOnData(reading) && keys.size() > 1) {
            keys.forEach(key -> read(table, List.of(key), found));
        }
    }

    private static boolean isSurelyValid(ElementTable table, ElementKey key) {
        List<String> parts = key.parts();
        return table.hasIntegerKey()
                || IntStream.range(0, parts.size()).allMatch(i -> {
                    SqlType type = table.column(table.key().get(i)).type();
                    return type.is(ColumnKind.BIGINT)
                            ? parts.get(i).matches("-?\\d{1,18}")
                            : type.cypherKind() == Value.Kind.STRING
                                    && !type.is(ColumnKind.OTHER)
                                    && !Comparand.equalsNone(type, new StringValue(parts.get(i)));
                });
    }
}
