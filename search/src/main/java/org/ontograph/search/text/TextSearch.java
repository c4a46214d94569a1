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
import org.ontograph.search.text.memory.TermFilter;

/** Searches one full-text index, as it is when this is made. */
public final class TextSearch {
    private final SearchIndex index;
    private final List<String> fields;
    private final Guard guard;
    private final @Nullable Ledger ledger;

    public TextSearch(SearchIndex index, Guard guard) {
        this.index = index;
        this.fields = index.definition().properties();
        this.guard = guard;
        this.ledger = Ledger.read(index).orElse(null);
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
        InvertedIndex held = ledger == null ? null : WholeIndexes.SHARED.find(index.table(), ledger);
        return (held != null ? held : fetch(new QueryTerms(query, fields))).search(query, limit, guard);
    }

    /** Under a policy every visible document is read, so that not even a score tells of the hidden ones. */
    private InvertedIndex fetch(QueryTerms terms) {
        Optional<String> tsquery = ledger == null ? Optional.empty() : terms.tsquery();
        long[] ids = tsquery.map(this::idsMatching).orElseGet(this::allIds);
        if (ledger != null && WholeIndexes.SHARED.isWorthLoading(index.table(), ledger, ids.length)) {
            Optional<InvertedIndex> whole = loadWhole(ledger);
            if (whole.isPresent()) {
                return whole.get();
            }
        }
        boolean partial = tsquery.isPresent();
        InvertedIndexBuilder builder = ledger != null && partial
                ? new InvertedIndexBuilder(fields, terms, ledger.fields())
                : new InvertedIndexBuilder(fields, terms);
        new Documents(index).read(ids, (id, tokens, stored) -> builder.add(id, tokens, partial && stored), () -> {
            guard.require(builder.bytes());
            return true;
        });
        return builder.build();
    }

    /** Empty when the index does not fit. It is kept unless a commit came in between the statements that read it. */
    private Optional<InvertedIndex> loadWhole(Ledger before) {
        long budget = WholeIndexes.SHARED.budget();
        InvertedIndexBuilder builder = new InvertedIndexBuilder(fields, TermFilter.ALL);
        new Documents(index)
                .read(
                        allIds(),
                        (id, tokens, stored) -> builder.add(id, tokens, false),
                        () -> builder.bytes() <= budget);
        if (builder.bytes() > budget) {
            return Optional.empty();
        }
        InvertedIndex whole = builder.build();
        if (Ledger.read(index).equals(Optional.of(before))) {
            WholeIndexes.SHARED.keep(index.table(), before, whole);
        }
        return Optional.of(whole);
    }

    private long[] idsMatching(String tsquery) {
        return sortedIds(
                "SELECT id FROM " + index.object("unfiltered") + " WHERE lexemes @@ (SELECT ?::tsquery)", tsquery);
    }

    private long[] allIds() {
        return sortedIds("SELECT id FROM " + index.table());
    }

    private long[] sortedIds(String query, Object... parameters) {
        long[] ids = index.session().sql().longs(query, parameters);
        Arrays.sort(ids);
        return ids;
    }
}
