package org.ontograph.algorithms.project;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Optional;
import org.ontograph.algorithms.graph.Aggregation;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Value;

/** Projects, for one run of an algorithm, just what that run needs. */
public final class LiveGraph {
    private final Projector projector;
    private final Selection selection;
    private final boolean loadsProperties;

    private LiveGraph(Projector projector, Selection selection, boolean loadsProperties) {
        this.projector = projector;
        this.selection = selection;
        this.loadsProperties = loadsProperties;
    }

    /** The selection's labels and types are those of the graph itself. */
    public static LiveGraph of(Selection selection, Orientation orientation, Aggregation aggregation) {
        return new LiveGraph(
                NativeProjector.of(selection, orientation, aggregation),
                new Selection(List.of(Selection.ALL), List.of(Selection.ALL), selection.weight()),
                true);
    }

    /** Empty unless the settings spell out a projection, from which the selection then chooses. */
    public static Optional<LiveGraph> described(Settings settings, Selection selection) {
        if (settings.has("nodeQuery") || settings.has("relationshipQuery")) {
            Projector queries = new QueryProjector(
                    settings.requiredName("nodeQuery"), settings.requiredName("relationshipQuery"), settings);
            return Optional.of(new LiveGraph(queries, selection, false));
        }
        if (settings.has("nodeProjection") || settings.has("relationshipProjection")) {
            Value all = toValue(Selection.ALL);
            Projector names = NativeProjector.parse(
                    settings.value("nodeProjection", all), settings.value("relationshipProjection", all), settings);
            return Optional.of(new LiveGraph(names, selection, true));
        }
        return Optional.empty();
    }

    public Projector.Size size(QueryContext context) {
        return projector.size(context);
    }

    /** A node property that was not projected is read when the algorithm asks for it. */
    public Subgraph load(QueryContext context, Job job) {
        Projection projection = projector.project(context, job);
        Subgraph selected = projection.select(selection, job);
        return new Subgraph(
                selected.nodes(),
                selected.adjacency(),
                key -> loadsProperties && !projection.properties().containsKey(key)
                        ? new NodeLoader(context.graph(), job).column(selected.nodes(), key)
                        : selected.property(key));
    }
}
