package org.ontograph.cypher.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Value;

/** A step that finds things in the graph. A row in which the entity to start from is null finds nothing. */
public sealed interface MatchStep extends Step {
    /** Binds a node or a relationship that nothing leads to. */
    sealed interface Lookup extends MatchStep {
        Entity entity();

        String variable();

        /** The labels that a node has all of, or the types that a relationship has one of. */
        default List<String> names() {
            return List.of();
        }

        @Override
        default List<String> binds() {
            return List.of(variable());
        }
    }

    /** The nodes that have all the names as labels, or the relationships that have one as their type. */
    record Scan(Entity entity, String variable, List<String> names) implements Lookup {
        @Override
        public List<Expression> expressions() {
            return List.of();
        }
    }

    /** Those of a {@link Scan}'s entities that have all the keys. */
    record Seek(Entity entity, String variable, List<String> names, List<Key> keys) implements Lookup {
        @Override
        public List<Expression> expressions() {
            return keys.stream().map(key -> key.choice().value()).toList();
        }
    }

    record Key(String property, Choice choice) {}

    /**
     * The entities that have the labels or types which a row names, and its values under the keys. It may give others
     * too, so the conditions that it was made of are still tested.
     */
    record DynamicLookup(Entity entity, String variable, LabelExpression.Dynamic labels, List<Key> keys)
            implements Lookup {
        @Override
        public List<Expression> expressions() {
            return Stream.concat(Stream.of(labels.names()), keys.stream().map(key -> key.choice()
                            .value()))
                    .toList();
        }
    }

    /** What something must equal: a value, or with {@code anyOf} one of a list's elements. */
    record Choice(Expression value, boolean anyOf) {}

    record SeekById(Entity entity, String variable, Choice ids, boolean elementIds) implements Lookup {
        @Override
        public List<Expression> expressions() {
            return List.of(ids.value());
        }
    }

    /** The nodes that a value is or lists, each once. */
    record NodesIn(String variable, Choice nodes) implements Lookup {
        @Override
        public Entity entity() {
            return Entity.NODE;
        }

        @Override
        public List<Expression> expressions() {
            return List.of(nodes.value());
        }
    }

    /** The bounds of a {@link ValueRange}. */
    record Range(@Nullable Expression lower, @Nullable Expression upper, @Nullable Expression prefix) {}

    /**
     * Those of a scan's entities whose indexed property is in a range, and perhaps others: a filter follows.
     *
     * @param sample values of the property, which tell when a range is so wide that scanning is quicker
     */
    record RangeSeek(Scan scan, String key, Range range, List<Value> sample) implements Lookup {
        @Override
        public Entity entity() {
            return scan.entity();
        }

        @Override
        public String variable() {
            return scan.variable();
        }

        @Override
        public List<String> names() {
            return scan.names();
        }

        @Override
        public List<Expression> expressions() {
            return Stream.of(range.lower(), range.upper(), range.prefix())
                    .filter(Objects::nonNull)
                    .toList();
        }
    }

    /** Binds the nodes of a relationship; without a direction both ways round, but a self-loop once. */
    record Ends(String relationship, String from, String to, Direction direction) implements MatchStep {
        @Override
        public List<Expression> expressions() {
            return List.of(new Variable(relationship));
        }

        @Override
        public List<String> binds() {
            return List.of(from, to);
        }
    }

    /** Follows one relationship. With {@code into}, the node that it leads to is bound already. */
    record Expand(String from, Link link, String to, boolean into) implements MatchStep {
        @Override
        public List<Expression> expressions() {
            return into ? List.of(new Variable(from), new Variable(to)) : List.of(new Variable(from));
        }

        @Override
        public List<String> binds() {
            return into ? List.of(link.relationship()) : List.of(link.relationship(), to);
        }
    }

    /** Binds the number of rows that an {@link Expand} would give. */
    record Degree(String node, Direction direction, List<String> types, String variable) implements MatchStep {
        @Override
        public List<Expression> expressions() {
            return List.of(new Variable(node));
        }

        @Override
        public List<String> binds() {
            return List.of(variable);
        }
    }

    /** Follows every trail that a segment matches. */
    record Repeat(String from, Segment segment, String to) implements MatchStep {
        @Override
        public List<Expression> expressions() {
            return Stream.concat(Stream.of(new Variable(from)), segment.conditions().stream())
                    .toList();
        }

        @Override
        public List<String> binds() {
            return Stream.concat(segment.variables().stream(), Stream.of(to)).toList();
        }
    }

    /** Gives each node once that a trail of {@code min} (0 or 1) to {@code max} relationships leads to. */
    record Reach(String from, Direction direction, List<String> types, int min, int max, String to)
            implements MatchStep {
        @Override
        public List<Expression> expressions() {
            return List.of(new Variable(from));
        }

        @Override
        public List<String> binds() {
            return List.of(to);
        }
    }

    /**
     * Gives, for each node at the route's end, the shortest trails to it from the route's first node that meet the
     * conditions. With {@code into}, the last node is bound already.
     */
    record Shortest(Route route, boolean into, Selector selector, List<Expression> conditions) implements MatchStep {
        @Override
        public List<Expression> expressions() {
            List<Expression> all = new ArrayList<>(conditions);
            all.add(new Variable(route.first()));
            if (into) {
                all.add(new Variable(route.last()));
            }
            route.segments().forEach(segment -> all.addAll(segment.conditions()));
            route.stops().forEach(stop -> all.addAll(stop.conditions()));
            return all;
        }

        @Override
        public List<String> binds() {
            List<String> all = new ArrayList<>();
            route.segments().forEach(segment -> all.addAll(segment.variables()));
            route.stops().subList(1, route.stops().size() - (into ? 1 : 0)).forEach(stop -> all.add(stop.node()));
            return all;
        }
    }
}
