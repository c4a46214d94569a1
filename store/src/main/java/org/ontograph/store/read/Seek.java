package org.ontograph.store.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.codec.FloatLists;
import org.ontograph.store.codec.Spellings;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.sql.PackedRows;

/** Finds entities by the values of their properties: through the best index, or else in one pass over the label. */
final class Seek<T extends EntityValue> {
    private final ReadScope scope;
    private final Records<T> records;
    private final List<String> labelsOrType;
    private final List<String> keys;

    Seek(ReadScope scope, Records<T> records, List<String> labelsOrType, List<String> keys) {
        this.scope = scope;
        this.records = records;
        this.labelsOrType = labelsOrType;
        this.keys = keys;
    }

    /** Adds what each tuple finds to its list. */
    void run(List<List<Value>> tuples, List<List<T>> found) {
        List<List<String>> probes = new ArrayList<>(tuples.size());
        List<List<T>> targets = new ArrayList<>(tuples.size());
        for (int i = 0; i < tuples.size(); i++) {
            for (List<String> spelling : Spellings.ofTuple(tuples.get(i))) {
                probes.add(spelling);
                targets.add(found.get(i));
            }
        }
        Object[] columns = new Object[keys.size()];
        Arrays.setAll(
                columns, key -> probes.stream().map(probe -> probe.get(key)).toList());
        PackedRows packed = scope.sql()
                .packed(query(tuples.stream().flatMap(List::stream).noneMatch(FloatLists::isTagged)), columns);
        Handles handles = scope.entities().newHandles();
        while (packed.hasNext()) {
            List<T> matches = targets.get(packed.readInt() - 1);
            T entity = records.read(packed, handles);
            if (!entity.isDeleted()) {
                matches.add(entity);
            }
        }
    }

    private String query(boolean haveSortKeys) {
        Entity entity = records.entity();
        String select = "SELECT " + PackedRows.record(PackedRows.int4("t.place"), records.fields()) + " FROM unnest("
                + each(", ", key -> "?::jsonb[]") + ") WITH ORDINALITY t (" + each(", ", key -> "v" + key) + ", place)";
        String rows = "(SELECT * FROM " + scope.visible(entity) + " e WHERE ";
        String equal = each(" AND ", key -> Predicates.property("e", keys.get(key)) + " = t.v" + key);
        // A policy keeps PostgreSQL from using any property index.
        List<String> indexed = scope.rowSecurity() || !haveSortKeys
                ? List.of()
                : scope.catalog().get().sortedBy(entity, labelsOrType, keys);
        if (indexed.isEmpty()) {
            // Only a hash or a merge can do a full join: no estimate can make this a pass for each tuple.
            return select + " FULL JOIN " + rows + Predicates.scans(entity, "e", labelsOrType) + ") e ON " + equal
                    + " WHERE coalesce(t.place + e.id, -1) >= 0";
        }
        String probe = indexed.stream()
                .map(key -> Predicates.sortKey(Predicates.property("e", key)) + " = "
                        + Predicates.sortKey("t.v" + keys.indexOf(key)))
                .collect(Collectors.joining(" AND "));
        return select + ", LATERAL " + rows + Predicates.matches(entity, "e", labelsOrType) + " AND " + probe + " AND "
                + equal + " OFFSET 0) e";
    }

    private String each(String separator, IntFunction<String> part) {
        return IntStream.range(0, keys.size()).mapToObj(part).collect(Collectors.joining(separator));
    }
}
