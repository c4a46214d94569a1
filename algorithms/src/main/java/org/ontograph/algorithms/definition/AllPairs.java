package org.ontograph.algorithms.definition;

import static org.ontograph.algorithms.definition.Column.DISTANCE;
import static org.ontograph.algorithms.definition.Column.SOURCE_NODE_ID;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.path.Dijkstra;
import org.ontograph.cypher.routine.Guard;

/** The distances between all nodes, found for one source after another as they are read. */
final class AllPairs implements Iterator<Outcome.Row> {
    private final Subgraph graph;
    private final Job job;
    private final Dijkstra search;
    private int source = -1;
    private int[] reached = {};
    private int place;

    AllPairs(Subgraph graph, Guard guard) {
        this.graph = graph;
        job = new Job(guard);
        search = new Dijkstra(graph.adjacency(), job);
    }

    @Override
    public boolean hasNext() {
        while (place == reached.length) {
            if (source + 1 == graph.nodeCount()) {
                job.close();
                return false;
            }
            reached = search.searchAll(++source);
            // GDS lists a node's distance from itself only when there are weights.
            place = graph.adjacency().isWeighted() ? 0 : 1;
        }
        return true;
    }

    @Override
    public Outcome.Row next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        int from = source;
        int to = reached[place++];
        double distance = search.cost(to);
        return column -> column == DISTANCE
                ? toValue(distance)
                : toValue(graph.nodes().id(column == SOURCE_NODE_ID ? from : to));
    }
}
