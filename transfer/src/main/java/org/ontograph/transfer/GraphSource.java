package org.ontograph.transfer;

import java.util.List;
import java.util.function.Consumer;

/** A graph that is read once, in constant memory: all nodes, then all relationships. */
public interface GraphSource {
    void readNodes(Consumer<NodeRow> nodes);

    void readRelationships(Consumer<RelationshipRow> relationships);

    /** One graph, in which the relationships of each source may name the nodes of any. */
    static GraphSource of(List<GraphSource> sources) {
        return new GraphSource() {
            @Override
            public void readNodes(Consumer<NodeRow> nodes) {
                sources.forEach(source -> source.readNodes(nodes));
            }

            @Override
            public void readRelationships(Consumer<RelationshipRow> relationships) {
                sources.forEach(source -> source.readRelationships(relationships));
            }
        };
    }
}
