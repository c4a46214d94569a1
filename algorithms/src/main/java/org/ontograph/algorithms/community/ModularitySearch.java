package org.ontograph.algorithms.community;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/**
 * Louvain (Blondel and others, 2008) and Leiden (Traag, Waltman and van Eck, 2019): move nodes, contract the graph, and
 * repeat. At the end the original nodes move once more (Rotta and Noack, 2011), and a small graph gets several tries.
 */
public final class ModularitySearch {
    private static final int MOST_TRIES = 8;
    private static final int ARCS_FOR_ALL_TRIES = 100_000;

    /**
     * @param theta how random Leiden's refinement is; empty for Louvain, which has none
     * @param tolerance a level that gains less modularity is the last
     */
    public record Options(
            int maxLevels, int maxIterations, double tolerance, double resolution, OptionalDouble theta, long seed) {}

    /** @param levels each level's communities, which nest; or only the last level's */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Result(List<Partition> levels, double[] modularities, boolean converged) {}

    /** @param nextNodes what each node of this level's network is in the next one */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Level(Partition communities, int[] nextNodes, double modularity) {}

    private record Try(List<Level> levels, Partition communities, double modularity, boolean converged) {}

    private final Network original;
    private final Options options;
    private final SplittableRandom random;
    private final Job job;

    public ModularitySearch(Adjacency graph, Options options, Job job) {
        this.original = Network.of(graph, job).symmetric(job);
        this.options = options;
        this.random = new SplittableRandom(options.seed());
        this.job = job;
    }

    public Result run(@Nullable Seeds seeds, boolean keepsLevels) {
        int tries = Math.min(MOST_TRIES, ARCS_FOR_ALL_TRIES / (original.arcs().arcCount() + original.size() + 1));
        Try best = attempt(seeds);
        for (int attempt = 1; attempt < tries; attempt++) {
            Try next = attempt(seeds);
            best = next.modularity() > best.modularity() + 1e-12 ? next : best;
        }
        double[] modularities =
                best.levels().stream().mapToDouble(Level::modularity).toArray();
        modularities[modularities.length - 1] = best.modularity();
        Deque<Partition> levels = new ArrayDeque<>(List.of(best.communities()));
        for (int level = keepsLevels ? modularities.length - 2 : -1; level >= 0; level--) {
            int[] flat = flattened(best.levels(), level);
            levels.addFirst(new Partition(flat, flat.length).intersection(levels.getFirst(), job));
            job.free(flat);
            modularities[level] = original.modularity(levels.getFirst(), options.resolution(), job);
        }
        return new Result(
                levels.stream()
                        .map(level -> seeds == null ? level : seeds.nameByMajority(level, job))
                        .toList(),
                modularities,
                best.converged());
    }

    private Try attempt(@Nullable Seeds seeds) {
        List<Level> levels = new ArrayList<>();
        Network network = original;
        int[] start = seeds == null
                ? job.identity(network.size())
                : seeds.partition(job).groups();
        double reached = Double.NEGATIVE_INFINITY;
        boolean converged = false;
        while (!converged && levels.size() < options.maxLevels()) {
            job.progress(levels.size(), levels.size() + 2L);
            Partition communities = improve(network, start);
            double modularity = network.modularity(communities, options.resolution(), job);
            converged = modularity - reached <= options.tolerance();
            reached = modularity;
            boolean isLast = converged || levels.size() + 1 == options.maxLevels();
            Partition parts = isLast ? communities : partsOf(network, communities);
            levels.add(new Level(communities, parts.groups(), modularity));
            if (!isLast) {
                if (isDroppedFirst(network)) {
                    discard(network);
                    network = original;
                }
                network = contracted(network, parts, levels);
                start = carriedOver(communities, parts);
            }
        }
        discard(network);
        Partition communities = polished(levels);
        // What the last level found is in the result, but was too little for a level of its own.
        return new Try(
                converged ? levels.subList(0, levels.size() - 1) : levels,
                communities,
                original.modularity(communities, options.resolution(), job),
                converged);
    }

    /**
     * Whether the original is contracted in a network's place. That costs at most twice as much, and the contracted
     * networks that are held together then never have more arcs than the original.
     */
    private boolean isDroppedFirst(Network network) {
        return network.arcs().arcCount() > original.arcs().arcCount() / 2;
    }

    /** The next level's network, from the last level's or from the original. */
    private Network contracted(Network network, Partition parts, List<Level> levels) {
        if (!isOriginal(network)) {
            Network next = network.contracted(parts, job);
            discard(network);
            return next;
        }
        int[] flat = flattened(levels, levels.size() - 1, parts.groups());
        Network next = original.contracted(new Partition(flat, parts.bound()), job);
        job.free(flat);
        return next;
    }

    private Partition improve(Network network, int[] communities) {
        return LocalMoving.improve(network, communities, options.resolution(), options.maxIterations(), random, job);
    }

    private Partition partsOf(Network network, Partition communities) {
        return options.theta().isEmpty()
                ? communities
                : Refinement.of(
                        network,
                        communities,
                        options.resolution(),
                        options.theta().getAsDouble(),
                        random,
                        job);
    }

    /** Each part starts in the community that it was in. */
    private int[] carriedOver(Partition communities, Partition parts) {
        int[] start = job.ints(parts.bound());
        for (int node = 0; node < parts.groups().length; node++) {
            start[parts.groups()[node]] = communities.groups()[node];
        }
        return start;
    }

    /** Splitting a community that is not connected can only add to the modularity. */
    private Partition polished(List<Level> levels) {
        Partition moved = levels.size() == 1
                ? levels.get(0).communities()
                : improve(original, flattened(levels, levels.size() - 1));
        if (options.theta().isEmpty()) {
            return moved;
        }
        int[] groups = moved.groups();
        Adjacency arcs = original.arcs();
        return WeakComponents.of(arcs, (source, arc) -> groups[source] == groups[arcs.target(arc)], job)
                .consecutive(job);
    }

    /** The community of each original node at a level. */
    private int[] flattened(List<Level> levels, int level) {
        return flattened(levels, level, levels.get(level).communities().groups());
    }

    /** The group of each original node, given those of the nodes of a level. */
    private int[] flattened(List<Level> levels, int level, int[] groups) {
        int[] flat = job.identity(original.size());
        for (int step = 0; step <= level; step++) {
            int[] onward = step < level ? levels.get(step).nextNodes() : groups;
            Arrays.setAll(flat, node -> onward[flat[node]]);
        }
        return flat;
    }

    private boolean isOriginal(Network network) {
        return network.volumes() == original.volumes();
    }

    private void discard(Network network) {
        if (!isOriginal(network)) {
            network.free(job);
        }
    }
}
