package org.ontograph.algorithms.path;

import com.carrotsearch.hppc.IntHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/** Yen's k shortest paths without loops (1971), with Lawler's saving. Parallel relationships make different paths. */
public final class Yens {
    private static final int BYTES_PER_STEP = 16;

    /** When the first search met more than one node in so many, a search back from the target pays as a guide. */
    private static final int GUIDE_SHARE = 16;

    /** @param branch the place at which it leaves the path that it was derived from */
    private record Candidate(WeightedPath path, int branch, int serial) {}

    private final Adjacency graph;
    private final int target;
    private final Job job;
    private final Dijkstra search;
    private final List<WeightedPath> found = new ArrayList<>();
    private final Queue<Candidate> candidates = new PriorityQueue<>(
            Comparator.<Candidate>comparingDouble(candidate -> candidate.path().totalCost())
                    .thenComparingInt(candidate -> candidate.path().nodes().length)
                    .thenComparingInt(Candidate::serial));
    private int serial;

    private Yens(Adjacency graph, int target, Job job) {
        this.graph = graph;
        this.target = target;
        this.job = job;
        search = new Dijkstra(graph, job);
    }

    public static List<WeightedPath> of(Adjacency graph, int source, int target, int wanted, Job job) {
        return new Yens(graph, target, job).from(source, wanted);
    }

    private List<WeightedPath> from(int source, int wanted) {
        if (search.search(source, new int[] {target}).length == 0) {
            return List.of();
        }
        Candidate next = new Candidate(search.pathTo(target), 0, serial++);
        if (wanted > 1 && search.settledCount() > graph.nodeCount() / GUIDE_SHARE) {
            Dijkstra backwards = new Dijkstra(graph.reversed(job), job);
            backwards.searchAll(target);
            search.guidedBy(backwards::cost);
        }
        for (; next != null && found.size() < wanted; next = candidates.poll()) {
            job.progress(found.size(), wanted);
            found.add(next.path());
            int branches = found.size() < wanted ? next.path().nodes().length - 1 : 0;
            for (int place = next.branch(); place < branches; place++) {
                branch(next.path(), place);
            }
        }
        return found;
    }

    private void branch(WeightedPath path, int place) {
        IntHashSet passed = IntHashSet.from(Arrays.copyOf(path.nodes(), place));
        IntHashSet taken = new IntHashSet();
        for (WeightedPath other : found) {
            if (other.arcs().length > place + 1
                    && Arrays.equals(other.arcs(), 0, place + 1, path.arcs(), 0, place + 1)) {
                taken.add(other.arcs()[place + 1]);
            }
        }
        if (search.run(
                path.nodes()[place],
                path.costs()[place],
                arc -> !taken.contains(arc) && !passed.contains(graph.target(arc)),
                node -> node == target)) {
            WeightedPath diverted = path.divertedAt(place, search.pathTo(target));
            job.charge((long) BYTES_PER_STEP * (diverted.nodes().length + 8));
            candidates.add(new Candidate(diverted, place, serial++));
        }
    }
}
