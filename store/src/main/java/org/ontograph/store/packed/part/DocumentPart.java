package org.ontograph.store.packed.part;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.Sql;

/** All the properties of each row of a segment, as JSON. */
public final class DocumentPart {
    public record Kind(Entity entity) implements PartKind<DocumentPart> {
        @Override
        public Aspect aspect() {
            return new Aspect(Aspect.Family.DOCUMENTS, 1, entity, "");
        }

        @Override
        public ByteBuffer build(IdSpan span, Sql sql, Tables tables) {
            SparseIndex.Writer index = new SparseIndex.Writer();
            JsonCells.read(
                    sql,
                    "SELECT id, nullif(" + JsonCells.SMALL_DOCUMENT + ", '{}') AS cell"
                            + JsonCells.inSpan(tables.of(entity)),
                    List.of(),
                    span,
                    (offset, json) -> index.at(offset).putBytes(json));
            return index.finish();
        }

        @Override
        public DocumentPart open(ByteBuffer bytes) {
            return new DocumentPart(bytes);
        }
    }

    private final ByteBuffer bytes;
    private final SparseIndex index;

    private DocumentPart(ByteBuffer bytes) {
        this.bytes = bytes;
        index = new SparseIndex(bytes);
    }

    /** With references for the float lists that are stored apart; null if they are in the tables only. */
    public @Nullable Map<String, Value> properties(int offset) {
        int position = index.position(offset);
        return position == SparseIndex.NONE ? new LinkedHashMap<>() : decode(BinaryReader.bytesAt(bytes, position));
    }

    /** Reads what {@link JsonCells#SMALL_DOCUMENT} gave. */
    public static @Nullable Map<String, Value> decode(byte[] json) {
        return json.length == 0 ? null : ValueDecoder.properties(json);
    }
}
