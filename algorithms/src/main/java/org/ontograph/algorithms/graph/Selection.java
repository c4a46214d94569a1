package org.ontograph.algorithms.graph;

import java.util.List;
import java.util.Optional;

/**
 * The part of a projection that an algorithm runs on.
 *
 * @param labels a node needs one of them; {@code *} stands for all, as it does among the types
 */
public record Selection(List<String> labels, List<String> types, Optional<String> weight) {
    public static final String ALL = "*";
}
