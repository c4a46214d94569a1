package org.ontograph.cypher.value;

import java.util.OptionalLong;
import java.util.UUID;

/** Element ids in Neo4j's shape: {@code 4:graph:id} for a node and {@code 5:graph:id} for a relationship. */
public final class ElementIds {
    private static final String NODE = "4:";
    private static final String RELATIONSHIP = "5:";
    private static final int MAX_DIGITS = 18;

    private final UUID graph;
    private final String nodePrefix;
    private final String relationshipPrefix;

    public ElementIds(UUID graph) {
        this.graph = graph;
        nodePrefix = NODE + graph + ":";
        relationshipPrefix = RELATIONSHIP + graph + ":";
    }

    /** What tells a graph from an earlier one of the same name. */
    public UUID graph() {
        return graph;
    }

    public String ofNode(long id) {
        return nodePrefix.concat(Long.toString(id));
    }

    public String ofRelationship(long id) {
        return relationshipPrefix.concat(Long.toString(id));
    }

    /** The id that ends an element id, of whatever graph and kind. */
    public static OptionalLong idOf(String elementId) {
        int first = elementId.lastIndexOf(':') + 1;
        int digits = elementId.length() - first;
        if (digits == 0 || digits > MAX_DIGITS || (digits > 1 && elementId.charAt(first) == '0')) {
            return OptionalLong.empty();
        }
        long id = 0;
        for (int i = first; i < elementId.length(); i++) {
            int digit = elementId.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return OptionalLong.empty();
            }
            id = id * 10 + digit;
        }
        return OptionalLong.of(id);
    }
}
