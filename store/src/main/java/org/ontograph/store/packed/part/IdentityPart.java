package org.ontograph.store.packed.part;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.codec.BinaryWriter;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.log.Link;
import org.ontograph.store.log.Segments;
import org.ontograph.store.sql.Sql;

/**
 * Which ids of a segment exist, with the labels of a node, or the type and the ends of a relationship. The layout is a
 * dictionary of names with their counts, then for each offset its number in the dictionary, and then its ends.
 */
public final class IdentityPart {
    private static final int ENDS_BYTES = 2 * Long.BYTES;

    public record Kind(Entity entity) implements PartKind<IdentityPart> {
        @Override
        public Aspect aspect() {
            return new Aspect(Aspect.Family.IDENTITY, 1, entity, "");
        }

        @Override
        public ByteBuffer build(IdSpan span, Sql sql, Tables tables) {
            return entity == Entity.NODE
                    ? layOut(
                            span,
                            IdGroups.read(sql, tables.node(), span, "labels", "to_json(labels)::text", List.of("id")))
                    : layOut(
                            span,
                            IdGroups.read(
                                    sql,
                                    tables.relationship(),
                                    span,
                                    "type",
                                    "type",
                                    List.of("id", "source", "target")));
        }

        @Override
        public IdentityPart open(ByteBuffer bytes) {
            return new IdentityPart(bytes, entity == Entity.NODE ? ValueDecoder::names : List::of);
        }
    }

    /** Some labels, or a type, and how many rows have just those. */
    public record Names(List<String> names, int count) {}

    private final ByteBuffer bytes;
    private final Names[] dictionary;
    private final int length;
    private final int numbers;
    private final int ends;

    private IdentityPart(ByteBuffer bytes, Function<String, List<String>> parse) {
        this.bytes = bytes;
        BinaryReader in = new BinaryReader(bytes);
        dictionary = in.readList(() -> new Names(interned(parse.apply(in.readText())), in.readInt()))
                .toArray(Names[]::new);
        length = in.readInt();
        numbers = in.skip(Character.BYTES * length);
        ends = in.skip(0);
    }

    public List<Names> dictionary() {
        return Arrays.asList(dictionary);
    }

    /** No offset from this on has a row. */
    public int length() {
        return length;
    }

    /** The place of a row's names in the dictionary; -1 if there is no such row. */
    public int number(int offset) {
        return offset < length ? bytes.getChar(numbers + Character.BYTES * offset) - 1 : -1;
    }

    public @Nullable List<String> names(int offset) {
        int number = number(offset);
        return number < 0 ? null : dictionary[number].names();
    }

    public @Nullable Link link(long id) {
        int offset = Segments.offset(id);
        List<String> type = names(offset);
        int at = ends + ENDS_BYTES * offset;
        return type == null ? null : new Link(id, bytes.getLong(at), type.get(0), bytes.getLong(at + Long.BYTES));
    }

    /** So that a name which is there is found without reading its characters. */
    private static List<String> interned(List<String> names) {
        return List.copyOf(names.stream().map(String::intern).toList());
    }

    private static ByteBuffer layOut(IdSpan span, List<IdGroups.Group> groups) {
        BinaryWriter out = new BinaryWriter().putInt(groups.size());
        int length = 0;
        boolean hasEnds = false;
        for (IdGroups.Group group : groups) {
            out.putText(group.name()).putInt(group.size());
            hasEnds = group.columns().size() > 1;
            for (int row = 0; row < group.size(); row++) {
                length = Math.max(length, span.offset(group.get(0, row)) + 1);
            }
        }
        int numbers = out.putInt(length).skip(Character.BYTES * length);
        int ends = out.skip(hasEnds ? ENDS_BYTES * length : 0);
        ByteBuffer bytes = out.finish();
        for (int number = 0; number < groups.size(); number++) {
            IdGroups.Group group = groups.get(number);
            for (int row = 0; row < group.size(); row++) {
                int offset = span.offset(group.get(0, row));
                bytes.putChar(numbers + Character.BYTES * offset, (char) (number + 1));
                if (hasEnds) {
                    bytes.putLong(ends + ENDS_BYTES * offset, group.get(1, row));
                    bytes.putLong(ends + ENDS_BYTES * offset + Long.BYTES, group.get(2, row));
                }
            }
        }
        return bytes;
    }
}
