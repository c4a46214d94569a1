package org.ontograph.bench.server;

import java.io.IOException;
import org.ontograph.cli.postgres.Cluster;

/** Hands out the ports of a run's servers. */
public final class Ports {
    private int next;

    /** @param first the first of consecutive ports, or 0 for any that are free */
    public Ports(int first) {
        next = first;
    }

    int next() throws IOException {
        return next == 0 ? Cluster.freePort() : next++;
    }
}
