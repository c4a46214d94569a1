package org.ontograph.search.text.memory;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.lucene.index.BaseTermsEnum;
import org.apache.lucene.index.ImpactsEnum;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.SlowImpactsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** The sorted terms of one field, and its length in each document. */
final class FieldTerms extends Terms {
    private final BytesRef[] terms;
    private final Postings[] postings;
    private final byte[] norms;
    private final int documentCount;
    private final long postingCount;
    private final long occurrenceCount;

    /** @param norms each document's length in Lucene's one-byte form; zero where the field is empty */
    FieldTerms(Map<BytesRef, Postings> postingsByTerm, byte[] norms) {
        this.terms = postingsByTerm.keySet().stream().sorted().toArray(BytesRef[]::new);
        this.postings = Arrays.stream(terms).map(postingsByTerm::get).toArray(Postings[]::new);
        this.norms = norms;
        this.documentCount = (int)
                IntStream.range(0, norms.length).filter(i -> norms[i] != 0).count();
        this.postingCount =
                Arrays.stream(postings).mapToLong(Postings::documentCount).sum();
        this.occurrenceCount =
                Arrays.stream(postings).mapToLong(Postings::occurrenceCount).sum();
    }

    NumericDocValues norms() {
        return new Norms();
    }

    @Override
    public TermsEnum iterator() {
        return new TermIterator();
    }

    @Override
    public long size() {
        return terms.length;
    }

    @Override
    public long getSumTotalTermFreq() {
        return occurrenceCount;
    }

    /** Lucene takes a value equal to the document count as a promise of one term a document, so it is kept above. */
    @Override
    public long getSumDocFreq() {
        return Math.max(postingCount, documentCount + 1L);
    }

    @Override
    public int getDocCount() {
        return documentCount;
    }

    @Override
    public boolean hasFreqs() {
        return true;
    }

    @Override
    public boolean hasPositions() {
        return true;
    }

    @Override
    public boolean hasOffsets() {
        return false;
    }

    @Override
    public boolean hasPayloads() {
        return false;
    }

    private final class TermIterator extends BaseTermsEnum {
        private int index = -1;

        @Override
        public SeekStatus seekCeil(BytesRef term) {
            int found = Arrays.binarySearch(terms, term);
            index = found >= 0 ? found : -found - 1;
            return found >= 0 ? SeekStatus.FOUND : index < terms.length ? SeekStatus.NOT_FOUND : SeekStatus.END;
        }

        @Override
        public void seekExact(long ordinal) {
            index = (int) ordinal;
        }

        @Override
        public @Nullable BytesRef next() {
            return ++index < terms.length ? terms[index] : null;
        }

        @Override
        public BytesRef term() {
            return terms[index];
        }

        @Override
        public long ord() {
            return index;
        }

        @Override
        public int docFreq() {
            return postings[index].documentCount();
        }

        @Override
        public long totalTermFreq() {
            return postings[index].occurrenceCount();
        }

        @Override
        public PostingsEnum postings(@Nullable PostingsEnum reuse, int flags) {
            return postings[index].iterator();
        }

        @Override
        public ImpactsEnum impacts(int flags) {
            return new SlowImpactsEnum(postings[index].iterator());
        }
    }

    private final class Norms extends NumericDocValues {
        private int document = -1;

        @Override
        public long longValue() {
            return norms[document];
        }

        @Override
        public boolean advanceExact(int target) {
            document = target;
            return true;
        }

        @Override
        public int docID() {
            return document;
        }

        @Override
        public int nextDoc() {
            return advance(document + 1);
        }

        @Override
        public int advance(int target) {
            document = target < norms.length ? target : NO_MORE_DOCS;
            return document;
        }

        @Override
        public long cost() {
            return norms.length;
        }
    }
}
