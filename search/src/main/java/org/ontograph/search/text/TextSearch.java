package org.ontograph.search.text;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.search.index.Hits;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.analysis.TextAnalyzer;
import org.ontograph.search.text.analysis.TextQueries;
import org.ontograph.search.text.memory.InvertedIndex;
import org.ontograph.search.text.memory.InvertedIndexBuilder;

/** Searches one full-text index, as it is when this is made. */
public final class TextSearch {
    private final SearchIndex index;
    private final List<String> fields;
    private final Guard guard;
    private final Documents documents;
    private final @Nullable IndexStatistics statistics;
    private @Nullable InvertedIndex whole;

    public TextSearch(SearchIndex index, Guard guard) {
        this.index = index;
        this.fields = index.definition().properties();
        this.guard = guard;
        boolean isCurrent = index.isCurrent();
        documents = isCurrent ? Documents.ofEntries(index) : Documents.ofGraph(index);
        whole = isCurrent ? WholeIndexes.SHARED.find(index).orElse(null) : null;
        statistics = isCurrent && whole == null ? IndexStatistics.read(index).orElse(null) : null;
    }

    /** The best matches for any word of a plain text. */
    public Hits anyWord(String text, int limit) {
        return run(TextQueries.anyWord(text, fields, TextConfig.analyzerOf(index)), limit);
    }

    /** The best matches for a query in Lucene's syntax. */
    public Hits matching(String query, int limit) {
        return matching(query, TextConfig.analyzerOf(index), limit);
    }

    Hits matching(String query, TextAnalyzer analyzer, int limit) {
        return run(TextQueries.parse(query, fields, analyzer), limit);
    }

    private Hits run(Query query, int limit) {
        return (whole != null ? whole : fetch(new QueryTerms(query, fields))).search(query, limit, guard);
    }

    /** Without statistics every visible document is read, so that under a policy not even a score tells of hidden ones. */
    private InvertedIndex fetch(QueryTerms terms) {
        Optional<String> tsquery = statistics == null ? Optional.empty() : terms.tsquery();
        long[] ids = tsquery.map(this::idsMatching).orElseGet(documents::ids);
        whole = statistics == null
                ? null
                : WholeIndexes.SHARED
                        .loadIfWorthwhile(index, statistics, ids.length)
                        .orElse(null);
        if (whole != null) {
            return whole;
        }
        boolean partial = tsquery.isPresent();
        InvertedIndexBuilder builder = statistics != null && partial
                ? new InvertedIndexBuilder(fields, terms, statistics.fields())
                : new InvertedIndexBuilder(fields, terms);
        documents.read(ids, (id, tokens, stored) -> builder.add(id, tokens, partial && stored), () -> {
            guard.require(builder.bytes());
            return true;
        });
        return builder.build();
    }

    private long[] idsMatching(String tsquery) {
        long[] ids = index.session()
                .sql()
                .longs(
                        "SELECT id FROM " + index.object("unfiltered") + " WHERE lexemes @@ (SELECT ?::tsquery)",
                        tsquery);
        Arrays.sort(ids);
        return ids;
    }
}
