package org.ontograph.search.text;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.analysis.DocumentTokens;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.PackedRows;

/** Reads the documents of a full-text index in bounded pages. One that has no tokens yet is analyzed on the way. */
final class Documents {
    private static final int PAGE_DOCUMENTS = 2048;
    private static final int PAGE_BYTES = 4 << 20;

    private final SearchIndex index;

    /** SQL for rows of {@code id} and {@code tokens}. */
    private final String entries;

    /** Takes a document's encoded tokens, and whether they were stored. */
    @FunctionalInterface
    interface Visitor {
        void visit(long id, byte[] tokens, boolean stored);
    }

    private Documents(SearchIndex index, String entries) {
        this.index = index;
        this.entries = entries;
    }

    static Documents ofEntries(SearchIndex index) {
        return new Documents(index, index.table());
    }

    /** What the index should hold, whatever it does. */
    static Documents ofGraph(SearchIndex index) {
        return new Documents(
                index,
                "(SELECT id, NULL::bytea AS tokens FROM " + index.object("wanted") + " JOIN "
                        + index.session().visible(index.definition().entity()) + " visible USING (id))");
    }

    /** Ascending. */
    long[] ids() {
        long[] ids = index.session().sql().longs("SELECT id FROM " + entries + " entry");
        Arrays.sort(ids);
        return ids;
    }

    /**
     * Reads documents in the order of their ids, which must ascend.
     *
     * @param more asked before each page; reading ends when it says no
     * @return whether all were read
     */
    boolean read(long[] ids, Visitor visitor, BooleanSupplier more) {
        String query = pageQuery();
        int from = 0;
        while (from < ids.length && more.getAsBoolean()) {
            int to = Math.min(from + PAGE_DOCUMENTS, ids.length);
            PackedRows page = index.session().sql().packed(query, Arrays.copyOfRange(ids, from, to));
            long last = ids[to - 1];
            while (page.hasNext()) {
                last = page.readLong();
                boolean stored = page.readBoolean();
                visitor.visit(last, stored ? page.readBytes() : analyze(page.readBytes()), stored);
            }
            from = Arrays.binarySearch(ids, from, to, last) + 1;
        }
        return from == ids.length;
    }

    private String pageQuery() {
        IndexDefinition definition = index.definition();
        String texts = definition.properties().stream()
                        .map(key -> Predicates.property("owner", key))
                        .collect(Collectors.joining(
                                ", ", "(SELECT convert_to(to_jsonb(ARRAY[", "])::text, 'UTF8') FROM "))
                + index.session().catalog().tables().of(definition.entity()) + " owner WHERE owner.id = entry.id)";
        return "SELECT "
                + PackedRows.record(PackedRows.int8("id"), PackedRows.bool("stored"), PackedRows.bytes("content"))
                + " FROM (SELECT *, sum(length(content)) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) AS read"
                + " FROM (SELECT id, tokens IS NOT NULL AS stored, coalesce(tokens, " + texts + ", '[]') AS content"
                + " FROM " + entries + " entry WHERE id = ANY (?::int8[]) ORDER BY id OFFSET 0) entries) page"
                + " WHERE read - length(content) < " + PAGE_BYTES;
    }

    private byte[] analyze(byte[] json) {
        List<Value> values = Lists.elements(ValueDecoder.decode(json));
        List<List<String>> fields = IntStream.range(
                        0, index.definition().properties().size())
                .mapToObj(field -> field < values.size() ? strings(values.get(field)) : List.<String>of())
                .toList();
        return DocumentTokens.encode(TextConfig.analyzerOf(index), fields);
    }

    private static List<String> strings(Value value) {
        return Lists.elements(value).stream()
                .filter(StringValue.class::isInstance)
                .map(element -> ((StringValue) element).value())
                .toList();
    }
}
