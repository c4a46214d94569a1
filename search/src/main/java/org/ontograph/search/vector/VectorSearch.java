package org.ontograph.search.vector;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;
import org.ontograph.search.index.Hits;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.store.MappedSession;
import org.ontograph.store.mapped.read.NearestRows;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.SqlErrors;

/** Finds nearest neighbours in one index, for many vectors in one statement. */
public final class VectorSearch {
    private static final int QUERIES_PER_STATEMENT = 64;
    private static final String INVALID_PARAMETER = "22023";

    private final SearchIndex index;
    private final Similarity similarity;

    /** The k nearest to a vector. */
    public static final class Nearest {
        private final double[] vector;
        private final int k;

        public Nearest(double[] vector, int k) {
            this.vector = vector;
            this.k = k;
        }
    }

    public VectorSearch(SearchIndex index) {
        this.index = index;
        this.similarity = Similarity.named(index.option(VectorConfig.SIMILARITY).orElseThrow());
    }

    /** A query of a SEARCH, which has statuses of its own for a vector that does not suit the index. */
    public Nearest checked(Value query, int k) {
        if (!(query instanceof VectorValue
                || (query instanceof ListValue list
                        && list.size() > 0
                        && list.elements().stream().allMatch(NumberValue.class::isInstance)))) {
            throw Types.mismatch("a vector or a list of numbers", query);
        }
        double[] vector = Vectors.of(query, "query");
        if (index.definition().options().get(VectorConfig.DIMENSIONS) instanceof IntegerValue width
                && width.value() != vector.length) {
            throw Status.TYPE_ERROR.exception(
                    "Vector index '" + index.definition().name() + "' has a configured dimensionality of "
                            + width.value() + ", but the provided vector has dimension " + vector.length + ".");
        }
        if (!Arrays.stream(vector).allMatch(Double::isFinite)
                || (similarity == Similarity.COSINE && Arrays.stream(vector).allMatch(coordinate -> coordinate == 0))) {
            throw Status.ARGUMENT_ERROR.exception(
                    "A query vector must only contain finite values, and under the cosine not only zeros. Provided: "
                            + ValueText.brief(query));
        }
        return new Nearest(vector, k);
    }

    /** @param among the entities to choose from; null for all */
    public List<Hits> find(List<Nearest> queries, long @Nullable [] among) {
        if (index.graph() instanceof MappedSession mapped) {
            return queries.stream().map(query -> inColumn(mapped, query, among)).toList();
        }
        List<Hits> hits = new ArrayList<>();
        for (int from = 0; from < queries.size(); from += QUERIES_PER_STATEMENT) {
            List<Nearest> some = queries.subList(from, Math.min(from + QUERIES_PER_STATEMENT, queries.size()));
            hits.addAll(read(run(some, among), some.size()));
        }
        return hits;
    }

    private Hits inColumn(MappedSession graph, Nearest query, long @Nullable [] among) {
        Value width = index.definition().options().get(VectorConfig.DIMENSIONS);
        List<NearestRows.Neighbour> found = failingAsCall(() -> {
            graph.sql()
                    .call(
                            "SELECT ontograph.check_query_vector(?::float8[], ?::int4, ?::text::int4, ?)",
                            query.vector,
                            query.k,
                            width.isNull() ? null : ValueText.toString(width),
                            similarity.name());
            return graph.nearest(index.definition(), similarity.operator()).find(query.vector, query.k, among);
        });
        return new Hits(
                found.stream().mapToLong(each -> each.entity().id()).toArray(),
                found.stream()
                        .mapToDouble(each -> similarity.score(each.distance()))
                        .toArray());
    }

    private static <T> T failingAsCall(Supplier<T> search) {
        try {
            return search.get();
        } catch (CypherException e) {
            throw SqlErrors.hasState(e, INVALID_PARAMETER)
                    ? Status.PROCEDURE_CALL_FAILED.exception(e.getMessage(), e)
                    : e;
        }
    }

    private PackedRows run(List<Nearest> queries, long @Nullable [] among) {
        DoubleArrayList numbers = new DoubleArrayList();
        int[] firsts = new int[queries.size()];
        int[] lasts = new int[queries.size()];
        for (int i = 0; i < queries.size(); i++) {
            firsts[i] = numbers.size() + 1;
            numbers.add(queries.get(i).vector);
            lasts[i] = numbers.size();
        }
        String record = PackedRows.record(
                PackedRows.int4("place"), PackedRows.int8("entity_id"), PackedRows.float8("distance"));
        return failingAsCall(() -> index.session()
                .sql()
                .packed(
                        "SELECT " + record + " FROM unnest(?::int4[], ?::int4[], ?::int4[])"
                                + " WITH ORDINALITY AS asked (first, last, k, place), " + index.object("nearest")
                                + "((?::float8[])[first:last], k, CASE WHEN ? THEN ?::int8[] END)",
                        firsts,
                        lasts,
                        queries.stream().mapToInt(query -> query.k).toArray(),
                        numbers.toArray(),
                        among != null,
                        among != null ? among : new long[0]));
    }

    private List<Hits> read(PackedRows rows, int queries) {
        List<LongArrayList> ids =
                Stream.generate(LongArrayList::new).limit(queries).toList();
        List<DoubleArrayList> scores =
                Stream.generate(DoubleArrayList::new).limit(queries).toList();
        while (rows.hasNext()) {
            int query = rows.readInt() - 1;
            ids.get(query).add(rows.readLong());
            scores.get(query).add(similarity.score(rows.readDouble()));
        }
        return IntStream.range(0, queries)
                .mapToObj(query ->
                        new Hits(ids.get(query).toArray(), scores.get(query).toArray()))
                .toList();
    }
}
