package org.ontograph.store.read;

import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.RangeReader;
import org.ontograph.cypher.graph.ValueRange;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.codec.ValueEncoder;
import org.ontograph.store.sql.PackedRows;

/** Reads many ranges of one index with a single statement. */
public final class IndexRanges implements RangeReader {
    private static final int MOST_IDS = 2_000_000;

    private final ReadScope scope;

    public IndexRanges(ReadScope scope) {
        this.scope = scope;
    }

    @Override
    public List<Optional<long[]>> idsInRanges(Entity entity, String labelOrType, String key, List<ValueRange> ranges) {
        List<ValueRange> usable = scope.rowSecurity()
                ? List.of()
                : ranges.stream().filter(IndexRanges::isOrderedBySql).toList();
        Map<ValueRange, long[]> found = new HashMap<>();
        if (!usable.isEmpty()) {
            int most = MOST_IDS / usable.size();
            PackedRows packed = scope.sql()
                    .packed(
                            query(entity, labelOrType, key, usable.get(0)),
                            column(usable, ValueRange::lower),
                            column(usable, ValueRange::upper),
                            column(usable, ValueRange::prefix),
                            (long) most);
            List<LongArrayList> ids =
                    Stream.generate(LongArrayList::new).limit(usable.size()).toList();
            while (packed.hasNext()) {
                ids.get(packed.readInt() - 1).add(packed.readLong());
            }
            for (int i = 0; i < usable.size(); i++) {
                if (ids.get(i).size() < most) {
                    found.put(usable.get(i), ids.get(i).toArray());
                }
            }
        }
        return ranges.stream()
                .map(range -> Optional.ofNullable(found.get(range)))
                .toList();
    }

    /** @param shape tells which bounds the ranges have */
    private String query(Entity entity, String labelOrType, String key, ValueRange shape) {
        String property = Predicates.property("e", key);
        List<String> conditions = new ArrayList<>(List.of(Predicates.matches(entity, "e", List.of(labelOrType))));
        if (shape.lower() != null) {
            conditions.add(Predicates.atLeast(property, "bounds.lower"));
        }
        if (shape.upper() != null) {
            conditions.add(Predicates.atMost(property, "bounds.upper"));
        }
        if (shape.prefix() != null) {
            conditions.add(Predicates.startsWith(property, "bounds.prefix"));
        }
        return "SELECT " + PackedRows.record(PackedRows.int4("bounds.place"), PackedRows.int8("e.id"))
                + " FROM unnest(?::jsonb[], ?::jsonb[], ?::jsonb[]) WITH ORDINALITY bounds (lower, upper, prefix, place),"
                + " LATERAL (SELECT * FROM (SELECT e.id FROM " + scope.visible(entity) + " e WHERE "
                + String.join(" AND ", conditions) + " OFFSET 0) e LIMIT ?) e";
    }

    private static boolean isOrderedBySql(ValueRange range) {
        return (range.lower() == null || Comparands.isOrdered(range.lower()))
                && (range.upper() == null || Comparands.isOrdered(range.upper()))
                && (range.prefix() == null || (range.prefix() instanceof StringValue text && Comparands.isPlain(text)));
    }

    private static List<@Nullable String> column(List<ValueRange> ranges, Function<ValueRange, @Nullable Value> bound) {
        List<@Nullable String> column = new ArrayList<>(ranges.size());
        for (ValueRange range : ranges) {
            Value value = bound.apply(range);
            column.add(value == null ? null : ValueEncoder.encode(value));
        }
        return column;
    }
}
