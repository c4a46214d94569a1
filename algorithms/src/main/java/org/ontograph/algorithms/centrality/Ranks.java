package org.ontograph.algorithms.centrality;

import java.util.Arrays;
import org.ontograph.algorithms.job.Job;

/** The scores of an algorithm that iterates until they stop changing. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Ranks(double[] scores, int iterations, boolean converged) {
    /** A value for each of the sources, or if there are none for every node. */
    static double[] initialScores(int nodeCount, int[] sources, double value, Job job) {
        double[] scores = job.doubles(nodeCount);
        if (sources.length == 0) {
            Arrays.fill(scores, value);
        }
        for (int source : sources) {
            scores[source] = value;
        }
        return scores;
    }
}
