package org.ontograph.algorithms.project;

import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.job.Job;
import org.ontograph.cypher.routine.QueryContext;

/** A description of a projection, checked but not yet carried out. */
public interface Projector {
    /** About how large the projection would be. */
    record Size(long nodes, long relationships, int nodeProperties, int relationshipProperties) {
        public long bytes() {
            return nodes * (Long.BYTES + Integer.BYTES + (long) Long.BYTES * nodeProperties)
                    + relationships * (Integer.BYTES + (long) Double.BYTES * relationshipProperties);
        }
    }

    Projection project(QueryContext context, Job job);

    Size size(QueryContext context);
}
