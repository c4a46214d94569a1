package org.ontograph.search.text;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.util.BytesRef;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.analysis.DocumentTokens;
import org.ontograph.store.StoredSession;
import org.ontograph.store.sql.SqlText;

/**
 * Stores the tokens of documents that have none. That locks them against changes of their text, so a transaction that may
 * stay open does it only for the entities that it has locked anyway.
 */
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

    /** For the entities that the statement wrote. */
    public static void indexWritten(StoredSession session) {
        for (SearchIndex index : indexes(session)) {
            TextIndexer indexer = new TextIndexer(index);
            long[] written =
                    session.written(index.definition().entity()).stream().toArray();
            for (int from = 0; from < written.length; from += BATCH_DOCUMENTS) {
                indexer.index(session.sql()
                        .longs(
                                "SELECT id FROM unnest(?::int8[]) written (id) WHERE (SELECT tokens IS NULL FROM "
                                        + index.table() + " entry WHERE entry.id = written.id" + mayFill(index) + ")",
                                Arrays.copyOfRange(written, from, Math.min(written.length, from + BATCH_DOCUMENTS))));
            }
        }
    }

    /** For all, such as those that plain SQL wrote. Costs one statement when there are full-text indexes and none has any. */
    public static void catchUp(StoredSession session, Set<Entity> entities) {
        List<SearchIndex> indexes = indexes(session).stream()
                .filter(index -> entities.contains(index.definition().entity()))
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

    private static List<SearchIndex> indexes(StoredSession session) {
        return session.catalog().indexes().stream()
                .filter(index -> index.kind() == Command.IndexKind.FULLTEXT)
                .map(index -> new SearchIndex(session, index))
                .toList();
    }

    /** The order keeps the plan on the index of such rows, whatever the statistics say. */
    private static String waiting(SearchIndex index, String firstId) {
        return "FROM " + index.table() + " WHERE tokens IS NULL AND id >= " + firstId + mayFill(index) + " ORDER BY id";
    }

    /** Under a policy, the entry of an entity that the role may not update is left for one that may. */
    private static String mayFill(SearchIndex index) {
        StoredSession session = index.session();
        String parent = session.catalog().tables().of(index.definition().entity());
        return session.rowSecurity()
                ? " AND ontograph.may_update(" + SqlText.literal(parent) + ", id, waits => false)"
                : "";
    }

    private void run() {
        String query = "SELECT id " + waiting(index, "?") + " LIMIT " + BATCH_DOCUMENTS + " FOR UPDATE SKIP LOCKED";
        for (long firstId = 0; ; ) {
            long[] locked = index.session().sql().longs(query, firstId);
            index(locked);
            if (locked.length < BATCH_DOCUMENTS) {
                return;
            }
            firstId = locked[BATCH_DOCUMENTS - 1] + 1;
        }
    }

    private void index(long[] documents) {
        if (documents.length > 0) {
            Documents.ofEntries(index).read(documents, (id, encoded, stored) -> add(id, encoded), () -> true);
            store();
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
                                + " WITH ORDINALITY AS made (id, lexemes, start, size, place)"
                                + " WHERE entry.id = made.id AND entry.tokens IS NULL",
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
