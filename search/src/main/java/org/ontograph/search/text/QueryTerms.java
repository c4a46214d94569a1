package org.ontograph.search.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.automaton.ByteRunAutomaton;
import org.ontograph.search.text.memory.TermFilter;

/** The terms that a query can touch, and the tsquery that finds every document with one of them. */
final class QueryTerms extends QueryVisitor implements TermFilter {
    private final List<String> fields;
    private final List<Set<BytesRef>> terms = new ArrayList<>();
    private final List<List<ByteRunAutomaton>> patterns = new ArrayList<>();
    private final Set<String> lexemes = new LinkedHashSet<>(List.of(Lexemes.UNLISTED));
    private boolean needsEveryDocument;

    QueryTerms(Query query, List<String> fields) {
        this.fields = fields;
        for (int field = 0; field < fields.size(); field++) {
            terms.add(new HashSet<>());
            patterns.add(new ArrayList<>());
        }
        query.visit(this);
    }

    /** Empty when the query has a pattern other than a prefix, which GIN cannot look up. */
    Optional<String> tsquery() {
        return needsEveryDocument ? Optional.empty() : Optional.of(String.join(" | ", lexemes));
    }

    @Override
    public boolean keeps(int field, BytesRef term) {
        for (ByteRunAutomaton pattern : patterns.get(field)) {
            if (pattern.run(term.bytes, term.offset, term.length)) {
                return true;
            }
        }
        return terms.get(field).contains(term);
    }

    @Override
    public void consumeTerms(Query query, Term... named) {
        for (Term term : named) {
            int field = fields.indexOf(term.field());
            if (field >= 0) {
                terms.get(field).add(term.bytes());
                lexemes.add(Lexemes.of(field, term.text()));
            }
        }
    }

    @Override
    public void consumeTermsMatching(Query query, String name, Supplier<ByteRunAutomaton> pattern) {
        int field = fields.indexOf(name);
        if (field < 0) {
            return;
        }
        patterns.get(field).add(pattern.get());
        if (query instanceof PrefixQuery prefix) {
            lexemes.add(Lexemes.of(field, prefix.getPrefix().text()) + ":*");
        } else {
            needsEveryDocument = true;
        }
    }

    @Override
    public void visitLeaf(Query query) {
        needsEveryDocument |= query instanceof MatchAllDocsQuery;
    }

    /** Excluded terms must be known too. */
    @Override
    public QueryVisitor getSubVisitor(BooleanClause.Occur occur, Query parent) {
        return this;
    }
}
