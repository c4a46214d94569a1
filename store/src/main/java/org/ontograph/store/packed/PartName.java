package org.ontograph.store.packed;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.packed.PackedView.Need;

/**
 * A part of a packed graph, as one backend names it to another.
 *
 * @param id any that it covers
 * @param kind as {@link PartKind#name} gives it: a family, a layout, an entity or direction, and perhaps a key or label
 */
public record PartName(long id, String kind) {
    private static final Pattern SPELLING = Pattern.compile("(-?\\d{1,19}) (\\w+ \\d+ \\w+.*)", Pattern.DOTALL);

    public static Optional<PartName> parse(String text) {
        Matcher name = SPELLING.matcher(text);
        return name.matches()
                ? Optional.of(new PartName(new BigInteger(name.group(1)).longValue(), name.group(2)))
                : Optional.empty();
    }

    void build(PackedEntities nodes, PackedEntities relationships, PackedAdjacency outgoing, PackedAdjacency incoming) {
        String[] words = kind.split(" ", 4);
        PackedEntities entities = words[2].equals(Entity.NODE.toString()) ? nodes : relationships;
        String key = words.length > 3 ? words[3] : "";
        switch (words[0]) {
            case "adjacency" -> (words[2].equals("outgoing") ? outgoing : incoming).partOf(id, Need.REQUIRED);
            case "identity" -> entities.table().identities(id, Need.REQUIRED);
            case "column" -> entities.table().column(key).at(id, Need.REQUIRED);
            case "documents" -> entities.table().documents().at(id, Need.REQUIRED);
            case "vectors" -> entities.table().vectors(key).at(id, Need.REQUIRED);
            case "extent" -> entities.scans().segments(List.of(key), Need.REQUIRED);
            default -> {}
        }
    }

    @Override
    public String toString() {
        return id + " " + kind;
    }
}
