package org.ontograph.engine;

import java.util.List;

/**
 * What a statement leaves to the listener's upkeep.
 *
 * @param hasVectorIndex whether writers of its graph may leave vectors unlinked
 * @param missedParts the names of parts of the packed graph that it would have read
 */
public record DeferredWork(boolean hasVectorIndex, List<String> missedParts) {}
