package org.ontograph.search.text;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.util.BytesRef;
import org.ontograph.cypher.ast.Command;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.analysis.DocumentTokens;
import org.ontograph.store.GraphSession;

/** Stores the tokens of the documents that have none: this statement's, and any that plain SQL left. */
public final class TextIndexer {
    private static final int BATCH_DOCUMENTS = 2000;
    private static final int BATCH_BYTES = 4 << 20;

    private final SearchIndex index;
    private final int fields;
    private final LongArrayList ids = new LongArrayList();
    private final List<String> lexemes = new ArrayList<>();
    private final IntArrayList lengths = new IntArrayList();
    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList sizes = new IntArrayList();
    private final ByteArrayOutputStream tokens = new ByteArrayOutputStream();

    private TextIndexer(SearchIndex index) {
        this.index = index;
        this.fields = index.definition().properties().size();
    }

    /** Costs one statement when there are full-text indexes and none has such documents. */
    public static void catchUp(GraphSession session) {
        List<SearchIndex> indexes = session.catalog().indexes().stream()
                .filter(index -> index.kind() == Command.IndexKind.FULLTEXT)
                .map(index -> new SearchIndex(session, index))
                .toList();
        if (indexes.isEmpty()) {
            return;
        }
        String behind = IntStream.range(0, indexes.size())
                .mapToObj(i -> "(SELECT " + i + " " + waiting(indexes.get(i), "0") + " LIMIT 1)")
                .collect(Collectors.joining(" UNION ALL "));
        for (int i : session.sql().list(behind, row -> row.getInt(1))) {
            new TextIndexer(indexes.get(i)).run();
        }
    }

    /** The order keeps the plan on the index of such rows, whatever the statistics say. */
    private static String waiting(SearchIndex index, String firstId) {
        return "FROM " + index.table() + " WHERE tokens IS NULL AND id >= " + firstId + " ORDER BY id";
    }

    private void run() {
        String query = "SELECT id " + waiting(index, "?") + " LIMIT " + BATCH_DOCUMENTS + " FOR UPDATE SKIP LOCKED";
        for (long firstId = 0; ; ) {
            long[] locked = index.session().sql().longs(query, firstId);
            new Documents(index).read(locked, (id, encoded, stored) -> add(id, encoded), () -> true);
            store();
            if (locked.length < BATCH_DOCUMENTS) {
                return;
            }
            firstId = locked[BATCH_DOCUMENTS - 1] + 1;
        }
    }

    private void add(long id, byte[] encoded) {
        StringBuilder vector = new StringBuilder();
        DocumentTokens.decode(encoded, new DocumentTokens.Visitor() {
            @Override
            public void field(int field, int length) {
                lengths.add(length);
            }

            @Override
            public void term(int field, BytesRef term, int[] positions, int frequency) {
                vector.append(Lexemes.of(field, term.utf8ToString())).append(' ');
            }
        });
        ids.add(id);
        lexemes.add(Lexemes.vector(vector));
        starts.add(tokens.size() + 1);
        sizes.add(encoded.length);
        tokens.writeBytes(encoded);
        if (tokens.size() > BATCH_BYTES) {
            store();
        }
    }

    private void store() {
        if (ids.isEmpty()) {
            return;
        }
        index.session()
                .sql()
                .update(
                        "UPDATE " + index.table() + " entry SET lexemes = made.lexemes::tsvector,"
                                + " tokens = substring(?::bytea FROM start FOR size),"
                                + " lengths = (?::int4[])[(place - 1) * " + fields + " + 1 : place * " + fields + "]"
                                + " FROM unnest(?::int8[], ?::text[], ?::int4[], ?::int4[])"
                                + " WITH ORDINALITY AS made (id, lexemes, start, size, place) WHERE entry.id = made.id",
                        tokens.toByteArray(),
                        lengths.toArray(),
                        ids.toArray(),
                        lexemes,
                        starts.toArray(),
                        sizes.toArray());
        ids.clear();
        lexemes.clear();
        lengths.clear();
        starts.clear();
        sizes.clear();
        tokens.reset();
    }
}
