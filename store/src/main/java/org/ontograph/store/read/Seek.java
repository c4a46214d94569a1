package org.ontograph.store.read;

import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.FloatLists;
import org.ontograph.store.codec.Spellings;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.sql.PackedRows;

/** Finds entities by the values of their properties: through the best index, or else in one pass over the label. */
final class Seek<T extends EntityValue> {
    private final ReadScope scope;
    private final RowDecoder<T> decoder;
    private final List<String> labelsOrType;
    private final List<String> keys;

    Seek(ReadScope scope, RowDecoder<T> decoder, List<String> labelsOrType, List<String> keys) {
        this.scope = scope;
        this.decoder = decoder;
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
        boolean haveSortKeys = tuples.stream().flatMap(List::stream).noneMatch(FloatLists::isTagged);
        PackedRows packed = read(
                probes,
                haveSortKeys ? scope.catalog().get().sortedBy(decoder.entity(), labelsOrType, keys) : List.of());
        Handles handles = scope.entities().newHandles();
        while (packed.hasNext()) {
            List<T> matches = targets.get(packed.readInt() - 1);
            T entity = decoder.read(packed, handles);
            if (!entity.isDeleted()) {
                matches.add(entity);
            }
        }
    }

    /** @param indexed the keys that an index can find */
    private PackedRows read(List<List<String>> probes, List<String> indexed) {
        List<Object> parameters = new ArrayList<>();
        IntStream.range(0, keys.size())
                .forEach(key -> parameters.add(
                        probes.stream().map(probe -> probe.get(key)).toList()));
        String labelled = Predicates.matches(decoder.entity(), "e", labelsOrType);
        if (!indexed.isEmpty() && !scope.rowSecurity()) {
            String probe = indexed.stream()
                    .map(key -> Predicates.sortsLike(Predicates.property("e", key), "t.v" + keys.indexOf(key)))
                    .collect(Collectors.joining(" AND "));
            String rows = rows(labelled + " AND " + probe + " AND " + equal() + " OFFSET 0");
            return scope.sql().packed(select() + ", LATERAL " + rows, parameters.toArray());
        }
        Optional<long[]> candidates = indexed.isEmpty() ? Optional.empty() : candidatesUnderPolicy(probes, indexed);
        candidates.ifPresent(parameters::add);
        String rows = candidates.isPresent()
                ? "(SELECT e.* FROM unnest(?::int8[]) candidate (id), LATERAL "
                        + rows("e.id = candidate.id AND " + labelled + " OFFSET 0") + ") e"
                : rows(Predicates.scans(decoder.entity(), "e", labelsOrType));
        // Only a hash or a merge can do a full join: no estimate can make this a pass for each tuple.
        return scope.sql()
                .packed(
                        select() + " FULL JOIN " + rows + " ON " + equal() + " WHERE coalesce(t.place + e.id, -1) >= 0",
                        parameters.toArray());
    }

    /** A policy keeps PostgreSQL from using a property index, so a function asks it, and tests the policy afterwards. */
    private Optional<long[]> candidatesUnderPolicy(List<List<String>> probes, List<String> indexed) {
        List<String> tuples = probes.stream()
                .map(probe -> indexed.stream()
                        .map(key -> probe.get(keys.indexOf(key)))
                        .collect(Collectors.joining(",", "[", "]")))
                .toList();
        PackedRows packed = scope.sql()
                .packed(
                        "SELECT " + PackedRows.record(PackedRows.bool("id IS NULL"), PackedRows.int8("coalesce(id, 0)"))
                                + " FROM unnest(coalesce(ontograph.look_up(?::name, ?::text, ?::text[], ?::text[], ?::jsonb[]), '{NULL}')) id",
                        scope.tables().schema(),
                        Tables.nameOf(decoder.entity()),
                        labelsOrType,
                        indexed,
                        tuples);
        LongArrayList ids = new LongArrayList();
        while (packed.hasNext()) {
            if (packed.readBoolean()) {
                return Optional.empty();
            }
            ids.add(packed.readLong());
        }
        return Optional.of(ids.toArray());
    }

    private String select() {
        return "SELECT " + PackedRows.record(PackedRows.int4("t.place"), decoder.fields()) + " FROM unnest("
                + each(", ", key -> "?::jsonb[]") + ") WITH ORDINALITY t (" + each(", ", key -> "v" + key) + ", place)";
    }

    private String rows(String condition) {
        return "(SELECT * FROM " + scope.visible(decoder.entity()) + " e WHERE " + condition + ") e";
    }

    private String equal() {
        return each(" AND ", key -> Predicates.property("e", keys.get(key)) + " = t.v" + key);
    }

    private String each(String separator, IntFunction<String> part) {
        return IntStream.range(0, keys.size()).mapToObj(part).collect(Collectors.joining(separator));
    }
}
