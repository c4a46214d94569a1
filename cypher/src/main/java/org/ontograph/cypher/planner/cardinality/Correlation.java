package org.ontograph.cypher.planner.cardinality;

/** How real graphs have more matches than mean degrees and independence give. See {@link CardinalityModel#skew}. */
public final class Correlation {
    private Correlation() {}

    /** Nodes that a pattern relates already are far likelier to be connected than any two. */
    public static double ofClosingConnection(double chance) {
        return chance < 1 ? Math.sqrt(chance) : chance;
    }

    /** The nodes that a statement singles out tend to be the better connected ones. */
    public static double ofChosenNode(double skew) {
        return Math.pow(skew, 0.75);
    }

    /** Where two connections meet, the hubs of the one are taken to be those of the other. */
    public static double ofFurtherConnection(double greatestSoFar, double skew) {
        return Math.min(greatestSoFar, skew);
    }
}
