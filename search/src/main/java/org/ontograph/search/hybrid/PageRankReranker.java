package org.ontograph.search.hybrid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ontograph.algorithms.centrality.LocalPageRank;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.index.Hits;

/**
 * The {@code pageRank} of a search: how rank spreads from its best hits through the graph.
 *
 * @param labels a result needs one of them, if there are any
 */
record PageRankReranker(int seeds, List<String> labels, List<String> types, double damping) {
    private static final int DEFAULT_SEEDS = 5;
    private static final double DEFAULT_DAMPING = 0.5;
    private static final double MOST_DAMPING = 0.95;
    private static final int BATCH = 1024;

    static Optional<PageRankReranker> of(Value given) {
        if (given.isNull() || given == BooleanValue.FALSE) {
            return Optional.empty();
        }
        Settings settings = given == BooleanValue.TRUE ? new Settings() : new Settings(given);
        PageRankReranker spreading = new PageRankReranker(
                settings.count("seeds", DEFAULT_SEEDS, 1),
                settings.names("nodeLabels"),
                settings.names("relationshipTypes"),
                settings.number("dampingFactor", DEFAULT_DAMPING, 0, MOST_DAMPING));
        settings.finish();
        return Optional.of(spreading);
    }

    /** The k best nodes, given all hits in order. */
    Hits best(Hits hits, int k, QueryContext context) {
        Hits sources = hits.first(seeds, id -> true);
        List<LocalPageRank.Ranked> ranked = new LocalPageRank(context.graph(), context.guard(), types, damping)
                .from(
                        sources.ids(),
                        IntStream.range(0, sources.size())
                                .mapToDouble(sources::score)
                                .toArray());
        List<LocalPageRank.Ranked> kept = new ArrayList<>();
        for (int from = 0; from < ranked.size() && kept.size() < k; from += BATCH) {
            List<LocalPageRank.Ranked> batch = ranked.subList(from, Math.min(ranked.size(), from + BATCH));
            List<NodeValue> nodes = context.graph()
                    .nodeHandles(
                            batch.stream().mapToLong(LocalPageRank.Ranked::id).toArray());
            IntStream.range(0, batch.size())
                    .filter(place -> labels.isEmpty() || labels.stream().anyMatch(nodes.get(place)::hasLabel))
                    .limit(k - kept.size())
                    .forEach(place -> kept.add(batch.get(place)));
        }
        return new Hits(
                kept.stream().mapToLong(LocalPageRank.Ranked::id).toArray(),
                kept.stream().mapToDouble(LocalPageRank.Ranked::score).toArray());
    }
}
