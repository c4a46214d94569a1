package org.ontograph.algorithms.procedure;

import static java.util.Objects.requireNonNull;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.catalog.JobBoard;
import org.ontograph.algorithms.catalog.NamedProjection;
import org.ontograph.algorithms.definition.Outcome;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.RelationshipSet;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** Streams, writes and drops the relationships of a projection. */
public final class RelationshipProcedures {
    private static final List<Field> ENDS = List.of(
            new Field("sourceNodeId", INTEGER),
            new Field("targetNodeId", INTEGER),
            new Field("relationshipType", STRING));

    /** The arcs of some sets in turn, each once for each of some properties. */
    private static final class Arcs implements Iterator<Arc> {
        private final Iterator<RelationshipSet> sets;
        private final int repeats;
        private @Nullable RelationshipSet set;
        private int source;
        private long next;

        Arcs(List<RelationshipSet> sets, int repeats) {
            this.sets = sets.iterator();
            this.repeats = repeats;
        }

        @Override
        public boolean hasNext() {
            while (set == null || next == (long) repeats * set.adjacency().arcCount()) {
                if (!sets.hasNext()) {
                    return false;
                }
                set = sets.next();
                source = 0;
                next = 0;
            }
            return true;
        }

        @Override
        public Arc next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            RelationshipSet current = requireNonNull(set);
            int arc = (int) (next / repeats);
            while (current.adjacency().end(source) <= arc) {
                source++;
            }
            return new Arc(current, source, arc, (int) (next++ % repeats));
        }

        Stream<Arc> stream() {
            return StreamSupport.stream(Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED), false);
        }
    }

    private record Arc(RelationshipSet set, int source, int index, int repeat) {
        int target() {
            return set.adjacency().target(index);
        }

        Value value(String key) {
            return toValue(set.weightedBy(key).weight(index));
        }
    }

    private RelationshipProcedures() {}

    public static List<Procedure> all() {
        Field key = new Field("relationshipProperty", STRING);
        Field keys = new Field("relationshipProperties", Arguments.STRINGS);
        Field value = new Field("propertyValue", FLOAT);
        return List.of(
                stream("relationships", null),
                stream("relationshipProperty", key, value),
                stream("relationshipProperties", keys, key, value),
                write("relationship", key, toValue("")),
                write("relationshipProperties", keys, ListValue.EMPTY),
                drop());
    }

    private static Procedure stream(String name, @Nullable Field keysParameter, Field... more) {
        ProcedureBuilder procedure = reading("gds.graph." + name + ".stream", "Lists a projection's relationships.")
                .takes("graphName", STRING);
        if (keysParameter != null) {
            procedure.takes(keysParameter.name(), keysParameter.type());
        }
        procedure.takes("relationshipTypes", ANY, Arguments.EVERY).takes("configuration", MAP, MapValue.EMPTY);
        List<Field> columns = Stream.concat(ENDS.stream(), Stream.of(more)).toList();
        columns.forEach(column -> procedure.yields(column.type(), column.name()));
        return procedure.lazy((arguments, context) -> {
            JobBoard.ignoreSettings(new Settings(arguments[arguments.length - 1]))
                    .finish();
            Projection projection =
                    new Catalog(context).get(Arguments.graphName(arguments)).projection();
            List<String> keys = keysParameter == null ? List.of() : Settings.names(keysParameter.name(), arguments[1]);
            List<RelationshipSet> sets =
                    holders(projection, keys, Settings.names("relationshipTypes", arguments[arguments.length - 2]));
            return new Arcs(sets, keysParameter == null ? 1 : keys.size())
                    .stream()
                            .<Procedure.LazyRow>map(arc -> column -> switch (columns.get(column)
                                    .name()) {
                                case "sourceNodeId" ->
                                    toValue(projection.nodes().id(arc.source()));
                                case "targetNodeId" ->
                                    toValue(projection.nodes().id(arc.target()));
                                case "relationshipType" -> toValue(arc.set().type());
                                case "relationshipProperty" -> toValue(keys.get(arc.repeat()));
                                default -> arc.value(keys.get(arc.repeat()));
                            })
                            .iterator();
        });
    }

    /** Here {@code *} stands for the types that have all of the properties, if there are any. */
    private static List<RelationshipSet> holders(Projection projection, List<String> keys, List<String> types) {
        List<RelationshipSet> sets = projection.resolveTypes(types);
        List<RelationshipSet> having = sets.stream()
                .filter(set -> keys.stream().allMatch(key -> set.property(key).isPresent()))
                .toList();
        if (types.contains(Selection.ALL) && !having.isEmpty()) {
            return having;
        }
        sets.forEach(set -> keys.forEach(set::weightedBy));
        return sets;
    }

    private static Procedure write(String name, Field keysParameter, Value none) {
        return writing("gds.graph." + name + ".write", "Writes a projection's relationships of one type to the graph.")
                .takes("graphName", STRING)
                .takes("relationshipType", STRING)
                .takes(keysParameter.name(), keysParameter.type(), none)
                .takes("configuration", MAP, MapValue.EMPTY)
                .yields(INTEGER, "writeMillis")
                .yields(STRING, "graphName", "relationshipType")
                .yields(keysParameter.type(), keysParameter.name())
                .yields(INTEGER, "relationshipsWritten", "propertiesWritten")
                .yields(MAP, "configuration")
                .perRow((arguments, context) -> {
                    Stopwatch watch = new Stopwatch();
                    Catalog catalog = new Catalog(context);
                    Projection projection =
                            catalog.get(Arguments.graphName(arguments)).projection();
                    String type = Arguments.text("relationshipType", arguments[1]);
                    Value given = arguments[2].equals(toValue("")) ? NULL : arguments[2];
                    List<String> keys = Settings.names(keysParameter.name(), given);
                    Iterator<Outcome.Link> links = new Arcs(holders(projection, keys, List.of(type)), 1)
                            .stream()
                                    .map(arc -> new Outcome.Link(
                                            arc.source(),
                                            arc.target(),
                                            keys.stream().collect(Collectors.toMap(Function.identity(), arc::value))))
                                    .iterator();
                    return GraphWrites.run(
                            catalog, projection.nodes(), arguments[3], context, (writes, configuration) -> {
                                long written =
                                        writes.createRelationships(new Outcome.NewRelationships(type, keys, links));
                                return Arguments.one(
                                        watch.lap(),
                                        arguments[0],
                                        arguments[1],
                                        given,
                                        toValue(written),
                                        toValue(written * keys.size()),
                                        configuration);
                            });
                });
    }

    private static Procedure drop() {
        return reading("gds.graph.relationships.drop", "Removes the relationships of one type from a projection.")
                .takes("graphName", STRING)
                .takes("relationshipType", STRING)
                .yields(STRING, "graphName", "relationshipType")
                .yields(INTEGER, "deletedRelationships")
                .yields(MAP, "deletedProperties")
                .perRow((arguments, context) -> {
                    NamedProjection named = new Catalog(context).get(Arguments.graphName(arguments));
                    String type = Arguments.text("relationshipType", arguments[1]);
                    RelationshipSet set = named.projection().relationships().get(type);
                    if (set == null) {
                        throw Settings.invalid(
                                "No relationship type '" + type + "' found in graph '" + named.name() + "'.");
                    }
                    named.dropRelationships(type);
                    Value count = toValue(set.adjacency().arcCount());
                    return Arguments.one(
                            arguments[0],
                            arguments[1],
                            count,
                            toValue(set.properties().stream()
                                    .collect(Collectors.toMap(
                                            property -> property.schema().key(), property -> count))));
                });
    }
}
