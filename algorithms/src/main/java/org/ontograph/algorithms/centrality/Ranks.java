package org.ontograph.algorithms.centrality;

/** The scores of an algorithm that iterates until they stop changing. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Ranks(double[] scores, int iterations, boolean converged) {}
