package org.ontograph.store.statistics;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.graph.GraphStatistics.Degrees;
import org.ontograph.cypher.graph.GraphStatistics.LabelShares;
import org.ontograph.cypher.graph.GraphStatistics.Population;
import org.ontograph.cypher.graph.GraphStatistics.PropertyValues;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;

/** Answers each question from a sample that is drawn when it is first asked. The work does not grow with the graph. */
public final class SampledStatistics implements GraphStatistics {
    private static final int ENTITIES = 256;
    private static final int NODES_EXPANDED = 64;
    private static final int NEIGHBOURS = 128;
    private static final int NEIGHBOURS_EXPANDED = 32;

    /** With fewer hits than this, a sample of pages says little, and the index is asked. */
    private static final int FEWEST_HITS = 500;

    private static final int MOST_FROM_INDEX = 10_000;
    private static final int MOST_DEGREE = 1000;

    private final Sampler sampler;
    private final Samples samples;

    public SampledStatistics(Sql sql, Tables tables, Samples samples) {
        this.sampler = new Sampler(sql, tables);
        this.samples = samples;
    }

    @Override
    public Population population(Entity entity, @Nullable String labelOrType) {
        return drawn(new Samples.Kind(entity, labelOrType)).population();
    }

    @Override
    public Degrees degrees(@Nullable String label, List<String> types, Direction direction) {
        return Samples.remembered(
                samples.degrees,
                new Samples.Neighbourhood(label, types, direction),
                () -> label == null ? degreesOfAll(types, direction) : degreesOf(label, types, direction));
    }

    @Override
    public PropertyValues values(Entity entity, @Nullable String labelOrType, String key) {
        Samples.Kind kind = new Samples.Kind(entity, labelOrType);
        return Samples.remembered(samples.values, new Samples.KindAndKey(kind, key), () -> {
            Samples.Drawn drawn = drawn(kind);
            return summary(
                    sampler.values(entity, drawn.ids(), key), drawn.population().count());
        });
    }

    private Samples.Drawn drawn(Samples.Kind kind) {
        return Samples.remembered(samples.populations, kind, () -> {
            double fraction = sampler.fractionOfPages(kind.entity());
            long[] ids = sampler.idsOnPages(kind.entity(), kind.labelOrType(), fraction);
            double count = ids.length / fraction;
            if (fraction < 1 && ids.length < FEWEST_HITS && kind.labelOrType() != null) {
                ids = sampler.idsInIndex(kind.entity(), kind.labelOrType(), MOST_FROM_INDEX);
                count = ids.length < MOST_FROM_INDEX ? ids.length : Math.max(count, ids.length);
            }
            long[] kept = spread(ids, ENTITIES);
            LabelShares labels = kind.entity() == Entity.NODE ? labelsOf(kept) : LabelShares.UNKNOWN;
            return new Samples.Drawn(new Population(count, labels), kept);
        });
    }

    private Degrees degreesOf(String label, List<String> types, Direction direction) {
        Samples.Drawn drawn = drawn(new Samples.Kind(Entity.NODE, label));
        long[] nodes = spread(drawn.ids(), NODES_EXPANDED);
        long[] degrees = sampler.degrees(nodes, types, direction, MOST_DEGREE);
        double mean = Arrays.stream(degrees).average().orElse(0);
        if (mean == 0) {
            return new Degrees(0, Double.POSITIVE_INFINITY, new LabelShares(Map.of(), 1), 0);
        }
        double variance = Arrays.stream(degrees)
                .mapToDouble(degree -> Math.pow((double) degree - mean, 2))
                .average()
                .orElse(0);
        double unseen = Math.max(0, 1 - nodes.length / drawn.population().count());
        boolean capped = Arrays.stream(degrees).anyMatch(degree -> degree == MOST_DEGREE);
        double error = Math.sqrt(unseen * variance / nodes.length) / mean + (capped ? 1 : 0);
        double whole = capped ? Math.max(mean, meanByEnds(label, types, direction)) : mean;
        return withNeighbours(whole, error, sampler.neighbours(nodes, types, direction, MOST_DEGREE), types, direction);
    }

    /** The mean degree, from the share of all such relationships that have the label at their near end. */
    private double meanByEnds(String label, List<String> types, Direction direction) {
        Degrees towards = degrees(null, types, direction.reversed());
        double relationships = towards.mean() * population(Entity.NODE, null).count();
        return relationships
                * towards.neighbours().of(label)
                / population(Entity.NODE, label).count();
    }

    /** Most nodes may have none of a rare type, so the relationships are drawn rather than the nodes. */
    private Degrees degreesOfAll(List<String> types, Direction direction) {
        List<Samples.Drawn> drawn = types.isEmpty()
                ? List.of(drawn(new Samples.Kind(Entity.RELATIONSHIP, null)))
                : types.stream()
                        .map(type -> drawn(new Samples.Kind(Entity.RELATIONSHIP, type)))
                        .toList();
        double count =
                drawn.stream().mapToDouble(each -> each.population().count()).sum();
        long[] ids =
                drawn.stream().flatMapToLong(each -> Arrays.stream(each.ids())).toArray();
        double mean = count
                * (direction == Direction.BOTH ? 2 : 1)
                / Math.max(1, population(Entity.NODE, null).count());
        return withNeighbours(mean, 1 / Math.sqrt(FEWEST_HITS), sampler.farEnds(ids, direction), types, direction);
    }

    private Degrees withNeighbours(
            double mean, double error, long[] neighbours, List<String> types, Direction direction) {
        long[] degrees =
                sampler.degrees(spread(neighbours, NEIGHBOURS_EXPANDED), types, direction.reversed(), MOST_DEGREE);
        return new Degrees(
                mean,
                error,
                labelsOf(spread(neighbours, NEIGHBOURS)),
                Arrays.stream(degrees).average().orElse(0));
    }

    private LabelShares labelsOf(long[] nodes) {
        Map<String, Double> shares = new HashMap<>();
        sampler.labels(nodes).forEach(label -> shares.merge(label, 1.0, Double::sum));
        shares.replaceAll((label, count) -> count / nodes.length);
        return new LabelShares(shares, nodes.length);
    }

    /** The number of distinct values is Haas and Stokes's estimator, which goes by how many were seen just once. */
    private static PropertyValues summary(List<Value> sample, double entities) {
        Map<Value, Integer> frequencies = new HashMap<>();
        sample.stream().filter(value -> !value.isNull()).forEach(value -> frequencies.merge(value, 1, Integer::sum));
        double present =
                frequencies.values().stream().mapToInt(Integer::intValue).sum();
        if (present == 0) {
            return new PropertyValues(0.5 / Math.max(1, sample.size()), 1, sample);
        }
        double presence = present / sample.size();
        double once = Collections.frequency(frequencies.values(), 1);
        double seen = Math.min(1, present / (presence * entities));
        return new PropertyValues(presence, present * frequencies.size() / (present - once + once * seen), sample);
    }

    /** One from each of so many equal parts. A fixed stride could fall in step with a pattern in the data. */
    private static long[] spread(long[] ids, int most) {
        if (ids.length <= most) {
            return ids;
        }
        Random random = new Random(ids.length);
        return IntStream.range(0, most)
                .mapToLong(part -> ids[(int) ((part + random.nextDouble()) * ids.length / most)])
                .toArray();
    }
}
