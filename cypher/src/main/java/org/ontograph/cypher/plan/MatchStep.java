package org.ontograph.cypher.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;

/** A step that finds things in the graph. A row in which the entity to start from is null finds nothing. */
public sealed interface MatchStep extends Step {
    /** The nodes that have all the names as labels, or the relationships that have one as their type. */
    record Scan(Entity entity, String variable, List<String> names) implements MatchStep {
        @Override
        public List<Expression> expressions() {
            return List.of();
        }

        @Override
        public List<String> binds() {
            return List.of(variable);
        }
    }

    /** Those of a {@link Scan}'s entities that have all the keys. */
    record Seek(Entity entity, String variable, List<String> names, List<Key> keys) implements MatchStep {
        @Override
        public List<Expression> expressions() {
            return keys.stream().map(key -> key.choice().value()).toList();
        }

        @Override
        public List<String> binds() {
            return List.of(variable);
        }
    }

    record Key(String property, Choice choice) {}

    /** What something must equal: a value, or with {@code anyOf} one of a list's elements. */
    record Choice(Expression value, boolean anyOf) {}

    record SeekById(Entity entity, String variable, Choice ids, boolean elementIds) implements MatchStep {
        @Override
        public List<Expression> expressions() {
            return List.of(ids.value());
        }

        @Override
        public List<String> binds() {
            return List.of(variable);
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
