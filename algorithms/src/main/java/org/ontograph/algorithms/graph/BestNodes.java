package org.ontograph.algorithms.graph;

import org.ontograph.algorithms.job.Job;

/** The nodes with the highest scores among those offered, best first. Of equals, the lower number is better. */
public final class BestNodes {
    private final int[] nodes;
    private final double[] scores;
    private int size;

    public BestNodes(int capacity, Job job) {
        nodes = job.ints(capacity);
        scores = job.doubles(capacity);
    }

    public void offer(int node, double score) {
        if (size == nodes.length && (size == 0 || !beats(node, score, size - 1))) {
            return;
        }
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            if (beats(node, score, middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        size = Math.min(size + 1, nodes.length);
        System.arraycopy(nodes, low, nodes, low + 1, size - low - 1);
        System.arraycopy(scores, low, scores, low + 1, size - low - 1);
        nodes[low] = node;
        scores[low] = score;
    }

    public int size() {
        return size;
    }

    public int node(int place) {
        return nodes[place];
    }

    public double score(int place) {
        return scores[place];
    }

    public void clear() {
        size = 0;
    }

    private boolean beats(int node, double score, int place) {
        return score > scores[place] || (score == scores[place] && node < nodes[place]);
    }
}
