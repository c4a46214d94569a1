package org.ontograph.store.log;

import org.jspecify.annotations.Nullable;

/** Where the connections that follow one lineage of a graph leave their histories for each other. */
public interface SharedHistory {
    Lineage lineage();

    /** The most advanced one in this process. */
    @Nullable
    ChangeHistory latest();

    /** One that some process has saved. */
    @Nullable
    ChangeHistory saved();

    /** Takes a history without own writes, if it is ahead of the latest or that one is given as lost. */
    void offer(ChangeHistory history, @Nullable ChangeHistory lost);

    /** Whether the lineage was given up, so that a follower must ask for it again. */
    boolean isClosed();
}
