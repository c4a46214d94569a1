package org.ontograph.search.text.memory;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.ByteVectorValues;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.Fields;
import org.apache.lucene.index.FloatVectorValues;
import org.apache.lucene.index.LeafMetaData;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PointValues;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.index.SortedNumericDocValues;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.index.StoredFieldVisitor;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.TermVectors;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.KnnCollector;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.Version;
import org.jspecify.annotations.Nullable;

/** Shows Lucene an index that has terms and norms, and none of its other structures. */
final class PostingsReader extends LeafReader {
    private final Map<String, FieldTerms> fields;
    private final int documentCount;

    PostingsReader(Map<String, FieldTerms> fields, int documentCount) {
        this.fields = fields;
        this.documentCount = documentCount;
    }

    @Override
    public @Nullable Terms terms(String field) {
        return fields.get(field);
    }

    @Override
    public @Nullable NumericDocValues getNormValues(String field) {
        FieldTerms terms = fields.get(field);
        return terms == null ? null : terms.norms();
    }

    @Override
    public int numDocs() {
        return documentCount;
    }

    @Override
    public int maxDoc() {
        return documentCount;
    }

    @Override
    public LeafMetaData getMetaData() {
        return new LeafMetaData(Version.LATEST.major, Version.LATEST, null, false);
    }

    @Override
    public FieldInfos getFieldInfos() {
        return FieldInfos.EMPTY;
    }

    @Override
    public TermVectors termVectors() {
        return TermVectors.EMPTY;
    }

    @Override
    public StoredFields storedFields() {
        throw new UnsupportedOperationException("No field is stored");
    }

    @Override
    @SuppressWarnings("deprecation") // Lucene still demands it.
    public void document(int document, StoredFieldVisitor visitor) {}

    @Override
    @SuppressWarnings("deprecation") // Lucene still demands it.
    public @Nullable Fields getTermVectors(int document) throws IOException {
        return termVectors().get(document);
    }

    @Override
    public @Nullable Bits getLiveDocs() {
        return null;
    }

    @Override
    public @Nullable CacheHelper getCoreCacheHelper() {
        return null;
    }

    @Override
    public @Nullable CacheHelper getReaderCacheHelper() {
        return null;
    }

    @Override
    public @Nullable NumericDocValues getNumericDocValues(String field) {
        return null;
    }

    @Override
    public @Nullable BinaryDocValues getBinaryDocValues(String field) {
        return null;
    }

    @Override
    public @Nullable SortedDocValues getSortedDocValues(String field) {
        return null;
    }

    @Override
    public @Nullable SortedNumericDocValues getSortedNumericDocValues(String field) {
        return null;
    }

    @Override
    public @Nullable SortedSetDocValues getSortedSetDocValues(String field) {
        return null;
    }

    @Override
    public @Nullable PointValues getPointValues(String field) {
        return null;
    }

    @Override
    public @Nullable FloatVectorValues getFloatVectorValues(String field) {
        return null;
    }

    @Override
    public @Nullable ByteVectorValues getByteVectorValues(String field) {
        return null;
    }

    @Override
    public void searchNearestVectors(String field, float[] target, KnnCollector collector, Bits accepted) {}

    @Override
    public void searchNearestVectors(String field, byte[] target, KnnCollector collector, Bits accepted) {}

    @Override
    public void checkIntegrity() {}

    @Override
    protected void doClose() {}
}
