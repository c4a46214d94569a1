package org.ontograph.search.text.memory;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.search.index.Hits;
import org.ontograph.search.text.analysis.TextQueries;

/**
 * Documents that can be searched, by several threads at once. It may hold only a part of an index, and still ranks as
 * the whole would, if it has every document that holds a term of the query.
 */
public final class InvertedIndex {
    private final PostingsReader reader;
    private final Map<String, FieldStatistics> statistics;
    private final long[] ids;
    private final long bytes;

    InvertedIndex(PostingsReader reader, Map<String, FieldStatistics> statistics, long[] ids, long bytes) {
        this.reader = reader;
        this.statistics = statistics;
        this.ids = ids;
        this.bytes = bytes;
    }

    public long bytes() {
        return bytes;
    }

    /** The best matches by BM25; among equals, the lower id comes first. */
    public Hits search(Query query, int limit, Guard guard) {
        int wanted = Math.min(limit, ids.length);
        if (wanted == 0) {
            return Hits.NONE;
        }
        ScoreDoc[] best;
        try {
            best = new Searcher(guard)
                    .search(query, new TopScoreDocCollectorManager(wanted, null, wanted, false))
                    .scoreDocs;
        } catch (IndexSearcher.TooManyClauses e) {
            throw TextQueries.tooManyTerms();
        } catch (FuzzyTermsEnum.FuzzyTermsException e) {
            throw Status.PROCEDURE_CALL_FAILED.exception("The full-text query is too complex: " + e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Hits(
                Arrays.stream(best).mapToLong(hit -> ids[hit.doc]).toArray(),
                Arrays.stream(best).mapToDouble(hit -> hit.score).toArray());
    }

    private final class Searcher extends IndexSearcher {
        Searcher(Guard guard) {
            super(reader);
            setQueryCache(null);
            setTimeout(() -> {
                guard.poll();
                return false;
            });
        }

        /** Lucene would give all the words near a fuzzy term one frequency. Neo4j lets each keep its own. */
        @Override
        public TermStatistics termStatistics(Term term, int documents, long occurrences) throws IOException {
            return super.termStatistics(term, reader.docFreq(term), reader.totalTermFreq(term));
        }

        /** The statistics can be a statement older than the documents, and must not count fewer than those. */
        @Override
        public @Nullable CollectionStatistics collectionStatistics(String field) throws IOException {
            FieldStatistics whole = statistics.getOrDefault(field, FieldStatistics.NONE);
            long documents = Math.max(whole.documents(), reader.getDocCount(field));
            return documents == 0
                    ? null
                    : new CollectionStatistics(
                            field, documents, documents, Math.max(whole.tokens(), documents), documents);
        }
    }
}
