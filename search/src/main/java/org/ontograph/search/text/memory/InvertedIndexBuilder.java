package org.ontograph.search.text.memory;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;
import org.ontograph.search.text.analysis.DocumentTokens;

/** Inverts documents, which must come in the order of their ids. */
public final class InvertedIndexBuilder {
    private static final int BYTES_PER_TERM = 200;

    private final List<String> names;
    private final TermFilter filter;
    private final List<Map<BytesRef, Postings>> postings = new ArrayList<>();
    private final List<ByteArrayList> norms = new ArrayList<>();
    private final List<FieldStatistics> statistics;
    private final LongArrayList ids = new LongArrayList();
    private long bytes;

    /** Starts an index that counts the documents it is given. */
    public InvertedIndexBuilder(List<String> fields, TermFilter filter) {
        this(fields, filter, Collections.nCopies(fields.size(), FieldStatistics.NONE));
    }

    /** @param statistics of each field, for the documents that are already counted */
    public InvertedIndexBuilder(List<String> fields, TermFilter filter, List<FieldStatistics> statistics) {
        this.names = fields;
        this.statistics = new ArrayList<>(statistics);
        this.filter = filter;
        for (int field = 0; field < fields.size(); field++) {
            postings.add(new HashMap<>());
            norms.add(new ByteArrayList());
        }
    }

    /** @param counted whether the statistics given at the start include this document */
    public void add(long id, byte[] tokens, boolean counted) {
        int document = ids.size();
        ids.add(id);
        bytes += Long.BYTES + names.size();
        DocumentTokens.decode(tokens, new DocumentTokens.Visitor() {
            @Override
            public void field(int field, int length) {
                norms.get(field).add(SmallFloat.intToByte4(length));
                if (!counted && length > 0) {
                    statistics.set(field, statistics.get(field).plus(new FieldStatistics(1, length)));
                }
            }

            @Override
            public void term(int field, BytesRef term, int[] positions, int frequency) {
                if (filter.keeps(field, term)) {
                    postingsOf(field, term).add(document, positions, frequency);
                    bytes += Integer.BYTES * (2L + frequency);
                }
            }
        });
    }

    /** About how much memory the index takes so far. */
    public long bytes() {
        return bytes;
    }

    public InvertedIndex build() {
        Map<String, FieldTerms> fields = new HashMap<>();
        Map<String, FieldStatistics> statisticsByName = new HashMap<>();
        for (int field = 0; field < names.size(); field++) {
            fields.put(
                    names.get(field),
                    new FieldTerms(postings.get(field), norms.get(field).toArray()));
            statisticsByName.put(names.get(field), statistics.get(field));
        }
        return new InvertedIndex(new PostingsReader(fields, ids.size()), statisticsByName, ids.toArray(), bytes);
    }

    private Postings postingsOf(int field, BytesRef term) {
        Postings found = postings.get(field).get(term);
        if (found == null) {
            found = new Postings();
            postings.get(field).put(BytesRef.deepCopyOf(term), found);
            bytes += BYTES_PER_TERM + term.length;
        }
        return found;
    }
}
