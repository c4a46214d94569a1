package org.ontograph.store.catalog;

import java.util.List;
import java.util.Map;

/** Roughly how many nodes a graph has, and the share of them that has each label that ANALYZE saw. */
public record NodeEstimates(double total, Map<String, Double> shares) {
    private static final double SHARE_WITHOUT_STATISTICS = 0.3;
    private static final double SHARE_OF_UNSEEN_LABEL = 0.01;

    double withLabels(List<String> labels) {
        double unknown = shares.isEmpty() ? SHARE_WITHOUT_STATISTICS : SHARE_OF_UNSEEN_LABEL;
        double share = 1;
        for (String label : labels) {
            share = Math.min(share, shares.getOrDefault(label, unknown));
        }
        return Math.max(1, total * share);
    }
}
