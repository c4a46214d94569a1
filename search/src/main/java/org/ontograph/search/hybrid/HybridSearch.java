package org.ontograph.search.hybrid;

import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;

import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.genai.EmbeddingOptions;
import org.ontograph.genai.Embeddings;
import org.ontograph.search.index.Hits;
import org.ontograph.search.index.SearchArguments;
import org.ontograph.search.index.SearchFilter;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.TextSearch;
import org.ontograph.search.vector.VectorSearch;
import org.ontograph.search.vector.Vectors;
import org.ontograph.store.GraphSession;

/** One call of {@code ontograph.search}. The ranks are fused in SQL, where {@code og_hybrid_search} shares the rule. */
public final class HybridSearch {
    private static final List<String> KEYS = List.of(
            "text",
            "query",
            "vector",
            "fulltextIndex",
            "vectorIndex",
            "k",
            "candidates",
            "anchor",
            "filter",
            "parameters",
            "vectorWeight",
            "textWeight",
            "graphWeight",
            "pageRank");
    private static final int DEFAULT_K = 10;
    private static final int CANDIDATES_PER_RESULT = 4;
    private static final int MIN_CANDIDATES = 40;

    private final MapValue request;
    private final QueryContext context;
    private final GraphSession session;
    private final SearchFilter filter;
    private final int k;
    private final int candidates;

    /** A rank counts from 1; 0 means that the part did not find the node, as -1 does for hops. */
    private record Fused(long id, double score, int vectorRank, int textRank, int hops) {}

    private HybridSearch(Value request, QueryContext context) {
        this.request = SearchArguments.options(request, "request", KEYS);
        this.context = context;
        session = context.service(GraphSession.class);
        filter = new SearchFilter(this.request.get("filter"), this.request.get("parameters"));
        k = SearchArguments.count(this.request, "k", 1, DEFAULT_K);
        int usual = (int) Math.min(Math.max((long) CANDIDATES_PER_RESULT * k, MIN_CANDIDATES), Integer.MAX_VALUE);
        candidates = SearchArguments.count(this.request, "candidates", k, usual);
    }

    public static Procedure procedure() {
        return ProcedureBuilder.reading(
                        "ontograph.search",
                        "Gives the best nodes by vector, by full text and by hops from an anchor, fused by reciprocal rank.")
                .takes("request", MAP)
                .yields(NODE, "node")
                .yields(FLOAT, "score", "vectorScore")
                .yields(INTEGER, "vectorRank")
                .yields(FLOAT, "textScore")
                .yields(INTEGER, "textRank", "hops")
                .perRow((arguments, context) -> new HybridSearch(arguments[0], context).run());
    }

    private List<Value[]> run() {
        Optional<SearchIndex> vectorIndex = index("vectorIndex", IndexKind.VECTOR);
        Optional<SearchIndex> textIndex = index("fulltextIndex", IndexKind.FULLTEXT);
        if (vectorIndex.isEmpty() && textIndex.isEmpty()) {
            throw Status.PROCEDURE_CALL_FAILED.exception("A search needs a `vectorIndex`, a `fulltextIndex` or both");
        }
        Hits byText = textIndex.map(this::byText).orElse(Hits.NONE);
        Hits byVector = vectorIndex.map(this::byVector).orElse(Hits.NONE);
        List<Fused> best = PageRankReranker.of(request.get("pageRank"))
                .map(spreading -> spread(spreading, fuse(byVector, byText, byVector.size() + byText.size())))
                .orElseGet(() -> fuse(byVector, byText, k));
        List<NodeValue> nodes =
                session.nodeHandles(best.stream().mapToLong(Fused::id).toArray());
        List<Value[]> rows = new ArrayList<>();
        for (Fused hit : best) {
            rows.add(new Value[] {
                nodes.get(rows.size()),
                new FloatValue(hit.score()),
                score(byVector, hit.vectorRank()),
                atLeast(1, hit.vectorRank()),
                score(byText, hit.textRank()),
                atLeast(1, hit.textRank()),
                atLeast(0, hit.hops())
            });
        }
        return rows;
    }

    private Optional<SearchIndex> index(String key, IndexKind kind) {
        return Optional.of(request.get(key))
                .filter(name -> !name.isNull())
                .map(name -> SearchIndex.find(session, kind, name).on(Entity.NODE));
    }

    private Hits byVector(SearchIndex index) {
        Value vector = request.get("vector");
        if (vector.isNull()) {
            vector = Embeddings.of(List.of(text()), EmbeddingOptions.NONE, context)
                    .get(text());
            if (vector == null) {
                throw Status.ARGUMENT_ERROR.exception("An empty text has no embedding to search by");
            }
        }
        VectorSearch.Nearest query = new VectorSearch.Nearest(Vectors.ofQuery(vector, "vector"), candidates);
        return new VectorSearch(index)
                .find(List.of(query), filter.among(index, context))
                .get(0);
    }

    private Hits byText(SearchIndex index) {
        long[] among = filter.among(index, context);
        int limit = among == null ? candidates : Integer.MAX_VALUE;
        TextSearch search = new TextSearch(index, context.guard());
        Hits hits = request.get("query").isNull()
                ? search.anyWord(text(), limit)
                : search.matching(SearchArguments.text(request.get("query"), "query"), limit);
        return among == null ? hits : hits.first(candidates, LongHashSet.from(among)::contains);
    }

    /** A node that is no hit itself has no ranks. */
    private List<Fused> spread(PageRankReranker spreading, List<Fused> hits) {
        Map<Long, Fused> byId = hits.stream().collect(Collectors.toMap(Fused::id, hit -> hit));
        Hits best = spreading.best(
                new Hits(
                        hits.stream().mapToLong(Fused::id).toArray(),
                        hits.stream().mapToDouble(Fused::score).toArray()),
                k,
                context);
        long[] ids = best.ids();
        return IntStream.range(0, ids.length)
                .mapToObj(rank -> {
                    Fused hit = byId.getOrDefault(ids[rank], new Fused(ids[rank], 0, 0, 0, -1));
                    return new Fused(hit.id(), best.score(rank), hit.vectorRank(), hit.textRank(), hit.hops());
                })
                .toList();
    }

    /** Hops from an anchor are counted in a stored graph's tables. */
    private List<Fused> fuse(Hits byVector, Hits byText, int wanted) {
        return (request.get("anchor").isNull() ? session : session.stored())
                .sql()
                .list(
                        "SELECT id, score, vector_rank, text_rank, coalesce(hops, -1)"
                                + " FROM ontograph.fuse(?::name, ?::int8[], ?::int8[], ?::int8[], ?, ?, ?, ?)",
                        row -> new Fused(row.getLong(1), row.getDouble(2), row.getInt(3), row.getInt(4), row.getInt(5)),
                        session.catalog().tables().schema(),
                        byVector.ids(),
                        byText.ids(),
                        Lists.elements(request.get("anchor")).stream()
                                .mapToLong(anchor -> SearchArguments.id(anchor, Entity.NODE, "anchor"))
                                .toArray(),
                        wanted,
                        weight("vectorWeight"),
                        weight("textWeight"),
                        weight("graphWeight"));
    }

    private String text() {
        return SearchArguments.text(request.get("text"), "text");
    }

    private double weight(String key) {
        Value weight = request.get(key);
        if (weight instanceof NumberValue number) {
            return number.asDouble();
        }
        if (weight.isNull()) {
            return 1;
        }
        throw SearchArguments.wrong(key, "a number", weight);
    }

    private static Value score(Hits hits, int rank) {
        return rank == 0 ? NullValue.NULL : new FloatValue(hits.score(rank - 1));
    }

    private static Value atLeast(int least, int number) {
        return number < least ? NullValue.NULL : new IntegerValue(number);
    }
}
