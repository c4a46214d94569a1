package org.ontograph.store.mapped.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.sql.ElementKey;

/** How the key of a relationship follows from those of its ends, as it does for a foreign key and for a join table. */
record KeyOfEnds(ElementTable table, List<Origin> origins) {
    /** Where one column of the key is in the key of an end. */
    record Origin(Endpoint.Side side, int place) {}

    /** Empty if the table's key has a column of its own. */
    static Optional<KeyOfEnds> of(ElementTable table) {
        List<Origin> origins = table.key().stream()
                .flatMap(column -> origin(table, column).stream())
                .toList();
        return origins.size() == table.key().size() ? Optional.of(new KeyOfEnds(table, origins)) : Optional.empty();
    }

    ElementKey between(ElementKey source, ElementKey target) {
        List<String> parts = new ArrayList<>(origins.size());
        for (Origin origin : origins) {
            parts.add((origin.side() == Endpoint.Side.SOURCE ? source : target)
                    .parts()
                    .get(origin.place()));
        }
        return ElementKey.of(table, parts);
    }

    private static Optional<Origin> origin(ElementTable table, String column) {
        return Stream.of(Endpoint.Side.values())
                .filter(side ->
                        table.end(side).columns().contains(column) && (table.isRowOf(side) || table.spellsKeyOf(side)))
                .findFirst()
                .map(side -> {
                    Endpoint end = table.end(side);
                    String referenced = end.referenced().get(end.columns().indexOf(column));
                    return new Origin(side, end.vertex().key().indexOf(referenced));
                });
    }
}
