package org.ontograph.transfer;

/** Streams a source into a sink. */
public final class Transfer {
    private long nodes;
    private long relationships;

    private Transfer() {}

    public static GraphSize run(GraphSource source, GraphSink sink, Progress progress) {
        Transfer moved = new Transfer();
        source.readNodes(node -> {
            sink.add(node);
            progress.counted(++moved.nodes, "Nodes");
        });
        sink.endNodes();
        source.readRelationships(relationship -> {
            sink.add(relationship);
            progress.counted(++moved.relationships, "Relationships");
        });
        progress.starting("Finishing");
        sink.endRelationships();
        return new GraphSize(moved.nodes, moved.relationships);
    }
}
