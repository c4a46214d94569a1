package org.ontograph.algorithms.project;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.algorithms.graph.Aggregation;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.GraphName;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;

/** Projects labels and types. */
public final class NativeProjector implements Projector {
    private final List<LabelProjection> labels;
    private final List<TypeProjection> types;
    private final boolean validates;

    private NativeProjector(List<LabelProjection> labels, List<TypeProjection> types, boolean validates) {
        this.labels = labels;
        this.types = types;
        this.validates = validates;
    }

    /** As {@code gds.graph.project} takes it. */
    public static NativeProjector parse(Value nodes, Value relationships, Settings settings) {
        NativeProjector projector = new NativeProjector(
                LabelProjection.parse(nodes, settings.take("nodeProperties")),
                TypeProjection.parse(relationships, settings.take("relationshipProperties")),
                settings.flag("validateRelationships", false));
        settings.show("nodeProjection", projector.describeNodes());
        settings.show("relationshipProjection", projector.describeRelationships());
        settings.show("nodeProperties", MapValue.EMPTY);
        settings.show("relationshipProperties", MapValue.EMPTY);
        return projector;
    }

    /** Just what a selection names, with its types as one. A relationship without the weight weighs 1. */
    public static NativeProjector of(Selection selection, Orientation orientation, Aggregation aggregation) {
        List<PropertyMapping> weight = selection.weight().stream()
                .map(key -> new PropertyMapping(key, key, toValue(1.0), aggregation))
                .toList();
        List<String> types = selection.types().contains(Selection.ALL) ? List.of() : selection.types();
        return new NativeProjector(
                LabelProjection.parse(ListValue.ofStrings(selection.labels()), NULL),
                selection.types().isEmpty()
                        ? List.of()
                        : List.of(
                                new TypeProjection(Projection.UNNAMED, types, orientation, aggregation, false, weight)),
                false);
    }

    public Value describeNodes() {
        return toValue(labels.stream().collect(Collectors.toMap(LabelProjection::name, LabelProjection::describe)));
    }

    public Value describeRelationships() {
        return toValue(types.stream().collect(Collectors.toMap(TypeProjection::name, TypeProjection::describe)));
    }

    @Override
    public Projection project(QueryContext context, Job job) {
        checkNames(context);
        Projection nodes = new NodeLoader(context.graph(), job).load(labels);
        RelationshipLoader loader = new RelationshipLoader(context.graph(), nodes.nodes(), validates, job);
        return new Projection(
                nodes.nodes(),
                nodes.labels(),
                List.copyOf(nodes.properties().values()),
                types.stream().map(loader::load).toList());
    }

    /**
     * An upper bound: a node counts for each of its labels, and a relationship wherever it ends. As in GDS, a name that
     * the graph lacks is no mistake here.
     */
    @Override
    public Size size(QueryContext context) {
        long nodes = labels.stream()
                .mapToLong(label -> count(context, Entity.NODE, Entries.filter(label.label())))
                .sum();
        long relationships = types.stream()
                .mapToLong(type -> count(context, Entity.RELATIONSHIP, type.types())
                        * (type.orientation() == Orientation.UNDIRECTED ? 2 : 1))
                .sum();
        return new Size(
                Math.min(nodes, count(context, Entity.NODE, List.of())),
                nodes == 0 ? 0 : relationships,
                (int) labels.stream()
                        .flatMap(label -> label.properties().stream())
                        .distinct()
                        .count(),
                types.stream().mapToInt(type -> type.properties().size()).max().orElse(0));
    }

    private static long count(QueryContext context, Entity entity, List<String> names) {
        String statement = entity == Entity.NODE ? "MATCH (x%s) RETURN count(x)" : "MATCH ()-[x%s]->() RETURN count(x)";
        String filter =
                names.isEmpty() ? "" : names.stream().map(Names::quoted).collect(Collectors.joining("|", ":", ""));
        return ((IntegerValue) context.run(statement.replace("%s", filter), Map.of(), false)
                        .rows()
                        .get(0)[0])
                .value();
    }

    private void checkNames(QueryContext context) {
        UnknownNames.Vocabulary vocabulary = context.service(GraphSession.class).vocabulary();
        requireKnown(
                vocabulary,
                GraphName.Kind.LABEL,
                labels.stream().map(LabelProjection::label),
                "Invalid node projection, one or more labels not found: ");
        requireKnown(
                vocabulary,
                GraphName.Kind.RELATIONSHIP_TYPE,
                types.stream().flatMap(type -> type.types().stream()),
                "Invalid relationship projection, one or more relationship types not found: ");
        requireKnown(
                vocabulary,
                GraphName.Kind.PROPERTY_KEY,
                labels.stream().flatMap(label -> label.properties().stream()).map(PropertyMapping::source),
                "Node properties not found: ");
        requireKnown(
                vocabulary,
                GraphName.Kind.PROPERTY_KEY,
                types.stream().flatMap(type -> type.properties().stream()).map(PropertyMapping::source),
                "Relationship properties not found: ");
    }

    private static void requireKnown(
            UnknownNames.Vocabulary vocabulary, GraphName.Kind kind, Stream<String> names, String complaint) {
        List<String> unknown = names.distinct()
                .filter(name -> !name.equals(Selection.ALL) && !vocabulary.contains(kind, name))
                .toList();
        if (!unknown.isEmpty()) {
            throw Settings.invalid(complaint + "'" + String.join("', '", unknown) + "'");
        }
    }
}
