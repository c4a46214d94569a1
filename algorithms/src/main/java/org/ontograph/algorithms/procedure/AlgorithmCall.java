package org.ontograph.algorithms.procedure;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.catalog.NamedProjection;
import org.ontograph.algorithms.definition.Algorithm;
import org.ontograph.algorithms.definition.Column;
import org.ontograph.algorithms.definition.Mode;
import org.ontograph.algorithms.definition.Outcome;
import org.ontograph.algorithms.definition.Trait;
import org.ontograph.algorithms.graph.Aggregation;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.project.LiveGraph;
import org.ontograph.algorithms.project.Projector;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** One call of an algorithm, on a projection that it names or on the live graph, which a map in place of the name stands for. */
final class AlgorithmCall {
    private final Algorithm algorithm;
    private final Mode mode;
    private final QueryContext context;
    private final Catalog catalog;
    private final Selection selection;
    private final Function<Guard, Job> jobs;
    private final Algorithm.Computation computation;
    private final MapValue configuration;
    private final @Nullable NamedProjection named;
    private final @Nullable LiveGraph live;

    AlgorithmCall(Algorithm algorithm, Mode mode, Value graph, Value config, QueryContext context) {
        this.algorithm = algorithm;
        this.mode = mode;
        this.context = context;
        if (!(graph instanceof StringValue || graph instanceof MapValue)) {
            throw Settings.invalid(
                    "`graphName` must be the name of a projection, or a map of settings for the live graph.");
        }
        catalog = new Catalog(context);
        Settings settings = graph instanceof MapValue ? new Settings(graph, config) : new Settings(config);
        List<String> labels = settings.names("nodeLabels", Selection.ALL);
        selection = new Selection(
                labels.isEmpty() ? List.of(Selection.ALL) : labels,
                settings.names("relationshipTypes", Selection.ALL),
                algorithm.has(Trait.WEIGHTED) ? settings.optionalName("relationshipWeightProperty") : Optional.empty());
        jobs = catalog.jobs().configure(algorithm.name(), "concurrency", settings);
        if (mode == Mode.WRITE) {
            GraphWrites.configure(settings);
        }
        computation = algorithm.planner().plan(settings, mode);
        named = graph instanceof StringValue name ? catalog.get(name.value()) : null;
        live = named == null ? LiveGraph.described(settings, selection).orElseGet(() -> chosen(settings)) : null;
        configuration = settings.finish();
    }

    Iterator<Outcome.Row> run() {
        if (mode == Mode.MUTATE && named == null) {
            throw Settings.invalid("The mode `mutate` needs the name of a projection.");
        }
        try (Job job = jobs.apply(context.guard())) {
            Map<Column, Value> figures = new EnumMap<>(Column.class);
            Stopwatch watch = new Stopwatch();
            Subgraph graph = load(job);
            figures.put(Column.PRE_PROCESSING_MILLIS, watch.lap());
            Outcome outcome = computation.run(graph, job);
            if (mode == Mode.STREAM) {
                return outcome.rows(context);
            }
            figures.put(Column.COMPUTE_MILLIS, watch.lap());
            figures.put(Column.CONFIGURATION, configuration);
            Outcome.Product product = mode.stores() ? outcome.product() : null;
            figures.put(Column.POST_PROCESSING_MILLIS, watch.lap());
            if (product != null) {
                figures.put(
                        product instanceof Outcome.NodeValues
                                ? Column.NODE_PROPERTIES_WRITTEN
                                : Column.RELATIONSHIPS_WRITTEN,
                        toValue(store(product, graph, job)));
                figures.put(mode == Mode.WRITE ? Column.WRITE_MILLIS : Column.MUTATE_MILLIS, watch.lap());
            }
            return List.<Outcome.Row>of(
                            column -> requireNonNullElseGet(figures.get(column), () -> outcome.figure(column)))
                    .iterator();
        }
    }

    /** @param imagined the size to assume in place of the live graph's */
    Value[] estimate(Optional<Projector.Size> imagined) {
        Projector.Size size =
                imagined.orElseGet(() -> named == null ? requireNonNull(live).size(context) : size(named.projection()));
        return Estimates.row(
                size,
                (named == null ? size.bytes() : 0)
                        + algorithm.memory().bytes(size.nodes(), size.relationships(), configuration),
                context.guard());
    }

    private Projector.Size size(Projection projection) {
        return new Projector.Size(
                projection.members(selection.labels()).cardinality(),
                projection.resolveTypes(selection.types()).stream()
                        .mapToLong(set -> set.adjacency().arcCount())
                        .sum(),
                0,
                0);
    }

    private LiveGraph chosen(Settings settings) {
        boolean undirected = algorithm.has(Trait.NEEDS_UNDIRECTED) || algorithm.has(Trait.PREFERS_UNDIRECTED);
        // Degree centrality has taken its own setting of this name.
        Orientation orientation = settings.has("orientation") || undirected
                ? settings.choice("orientation", Orientation.UNDIRECTED)
                : Orientation.NATURAL;
        return LiveGraph.of(
                algorithm.has(Trait.IGNORES_RELATIONSHIPS)
                        ? new Selection(selection.labels(), List.of(), Optional.empty())
                        : selection,
                orientation,
                settings.choice("aggregation", Aggregation.NONE));
    }

    private Subgraph load(Job job) {
        Subgraph graph = named == null
                ? requireNonNull(live).load(context, job)
                : named.projection().select(selection, job);
        if (algorithm.has(Trait.NEEDS_UNDIRECTED) && !graph.adjacency().undirected()) {
            throw Settings.invalid(
                    "The algorithm `" + algorithm.name()
                            + "` works only with undirected graphs. Project the relationships with the orientation UNDIRECTED.");
        }
        return graph;
    }

    private long store(Outcome.Product product, Subgraph graph, Job job) {
        if (mode == Mode.MUTATE) {
            return new Mutation(catalog, requireNonNull(named), selection.labels(), job).add(product);
        }
        GraphWrites writes = new GraphWrites(context, graph.nodes(), job);
        return product instanceof Outcome.NodeValues values
                ? writes.setProperty(values)
                : writes.createRelationships((Outcome.NewRelationships) product);
    }
}
