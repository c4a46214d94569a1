package org.ontograph.cypher.planner.cardinality;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.graph.GraphStatistics.Degrees;
import org.ontograph.cypher.graph.GraphStatistics.LabelShares;
import org.ontograph.cypher.graph.GraphStatistics.PropertyValues;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.plan.Traversal;

/**
 * How many nodes a variable stands for, and how many matches a connection has. A node without a label counts as having
 * the one that most such neighbours of its neighbours have.
 */
public final class CardinalityModel {
    private static final double DOMINANT_SHARE = 0.8;
    private static final int MOST_ROUNDS_COUNTED = 10;
    private static final double MOST_TRAILS = 1e15;

    /** What a sample did not meet may still exist. */
    private static final double UNSEEN = 0.1;

    private final VariableFacts facts;
    private final GraphStatistics statistics;
    private final Map<String, Optional<String>> labels = new HashMap<>();

    private record Estimate(double value, double error) {}

    public CardinalityModel(VariableFacts facts, GraphStatistics statistics) {
        this.facts = facts;
        this.statistics = statistics;
    }

    /** The nodes that have all the labels, or the relationships that have one of the types. */
    public double count(Entity entity, Collection<String> names) {
        if (entity == Entity.RELATIONSHIP && !names.isEmpty()) {
            return names.stream().mapToDouble(type -> population(entity, type)).sum();
        }
        String rarest = rarest(names).orElse(null);
        return population(entity, rarest) * shareHaving(names, rarest);
    }

    /** How many nodes the variable could be, for its labels alone. */
    public double nodes(String variable) {
        String label = labelOf(variable);
        return population(Entity.NODE, label) * shareHaving(facts.labelsOf(variable), label);
    }

    /** How many matches a connection has in the whole graph. It is the same from either end. */
    public double matches(Connection connection) {
        Estimate forwards = fromStart(connection);
        Estimate backwards = fromStart(connection.reversed());
        double matches = forwards.error() == backwards.error()
                ? Math.sqrt(forwards.value() * backwards.value())
                : (forwards.error() < backwards.error() ? forwards : backwards).value();
        return Math.max(UNSEEN, matches);
    }

    /** How many relationships or trails a node at the start has, whatever they lead to. */
    public double degree(Connection connection) {
        double matching = matches(connection) / nodes(connection.from());
        if (connection.traversal() instanceof Segment segment) {
            return Math.max(matching, trails(labelOf(connection.from()), segment, null));
        }
        Degrees degrees = degrees(labelOf(connection.from()), (Link) connection.traversal());
        String target = labelOf(connection.to());
        double share = target == null ? 1 : degrees.neighbours().of(target);
        return Math.max(degrees.mean(), share > 0 ? matching / share : matching);
    }

    /** How many times the mean degree a node at the start has, if it was picked by picking one of its relationships. */
    public double skew(Connection connection) {
        if (!(connection.traversal() instanceof Link link)) {
            return 1;
        }
        return Math.max(1, degrees(labelOf(connection.to()), link.reversed()).neighbourDegree() / degree(connection));
    }

    VariableFacts facts() {
        return facts;
    }

    /** How many nodes or relationships the variable could be. */
    double entities(String variable) {
        return facts.isRelationship(variable) ? count(Entity.RELATIONSHIP, facts.typesOf(variable)) : nodes(variable);
    }

    /** The share of a variable's entities that have a label or type. */
    double share(String variable, String name) {
        if (facts.isRelationship(variable)) {
            return Math.min(1, population(Entity.RELATIONSHIP, name) / entities(variable));
        }
        return shareHaving(List.of(name), labelOf(variable));
    }

    PropertyValues values(String variable, String key) {
        if (!facts.isRelationship(variable)) {
            return statistics.values(Entity.NODE, labelOf(variable), key);
        }
        List<String> types = facts.typesOf(variable);
        return statistics.values(Entity.RELATIONSHIP, types.isEmpty() ? null : types.get(0), key);
    }

    /** The narrowest label that the variable has, or is likely to. */
    @Nullable
    String labelOf(String variable) {
        Optional<String> label = labels.get(variable);
        if (label == null) {
            label = labelFromText(variable, new HashSet<>()).or(() -> labelFromTypes(variable));
            labels.put(variable, label);
        }
        return label.orElse(null);
    }

    private Optional<String> labelFromText(String variable, Set<String> visited) {
        if (!visited.add(variable)) {
            return Optional.empty();
        }
        Optional<String> label = rarest(facts.labelsOf(variable)).or(() -> Optional.ofNullable(facts.originOf(variable))
                .flatMap(origin -> labelFromText(origin, visited)));
        for (Connection connection : facts.around(variable)) {
            label = label.or(() -> labelFromText(connection.to(), visited)
                    .flatMap(neighbour ->
                            labelAfter(neighbour, connection.traversal().reversed())));
        }
        return label;
    }

    private Optional<String> labelFromTypes(String variable) {
        return facts.around(variable).stream()
                .flatMap(connection -> labelAfter(null, connection.traversal().reversed()).stream())
                .findFirst();
    }

    private Optional<String> labelAfter(@Nullable String start, Traversal traversal) {
        String label = start;
        for (Link link : traversal.links()) {
            label = dominant(degrees(label, link).neighbours()).orElse(null);
        }
        return Optional.ofNullable(label);
    }

    private Optional<String> dominant(LabelShares shares) {
        return rarest(shares.shares().keySet().stream()
                .filter(label -> shares.of(label) >= DOMINANT_SHARE)
                .toList());
    }

    private Optional<String> rarest(Collection<String> names) {
        if (names.size() <= 1) {
            return names.isEmpty()
                    ? Optional.empty()
                    : Optional.of(names.iterator().next());
        }
        return names.stream().sorted().min(Comparator.comparingDouble(label -> population(Entity.NODE, label)));
    }

    private Estimate fromStart(Connection connection) {
        String source = labelOf(connection.from());
        String target = labelOf(connection.to());
        double narrowed = nodes(connection.from()) * nodes(connection.to()) / population(Entity.NODE, target);
        if (connection.traversal() instanceof Segment segment) {
            double trails = trails(source, segment, target);
            return new Estimate(narrowed * trails, trails > 0 ? 1 : Double.POSITIVE_INFINITY);
        }
        Degrees degrees = degrees(source, (Link) connection.traversal());
        double share = target == null ? 1 : degrees.neighbours().of(target);
        double shareError = Math.sqrt(
                (1 - share) / (share * Math.max(1, degrees.neighbours().sampled())));
        return new Estimate(narrowed * degrees.mean() * share, Math.hypot(degrees.error(), shareError));
    }

    /** How many trails lead from one node with a label to nodes with another. */
    private double trails(@Nullable String source, Segment segment, @Nullable String target) {
        PathPattern.Bounds rounds = segment.rounds();
        int fewest = Math.min(rounds.min(), MOST_ROUNDS_COUNTED);
        int most = (int) Math.min(rounds.max(), (long) fewest + MOST_ROUNDS_COUNTED);
        double total = fewest > 0 ? 0 : target == null ? 1 : shareHaving(List.of(target), source);
        double trails = 1;
        String label = source;
        for (int round = 1; round <= most; round++) {
            double share = 1;
            for (Link link : segment.links()) {
                Degrees degrees = degrees(label, link);
                trails = Math.min(MOST_TRAILS, trails * degrees.mean());
                share = target == null ? 1 : degrees.neighbours().of(target);
                label = dominant(degrees.neighbours()).orElse(null);
            }
            total += round >= fewest ? trails * share : 0;
        }
        return total;
    }

    private double shareHaving(Collection<String> names, @Nullable String label) {
        double share = 1;
        for (String name : names) {
            if (!name.equals(label)) {
                double sampled = label == null
                        ? population(Entity.NODE, name) / population(Entity.NODE, null)
                        : statistics.population(Entity.NODE, label).labels().of(name);
                share *= Math.max(sampled, UNSEEN / population(Entity.NODE, label));
            }
        }
        return Math.min(1, share);
    }

    private double population(Entity entity, @Nullable String name) {
        return Math.max(UNSEEN, statistics.population(entity, name).count());
    }

    private Degrees degrees(@Nullable String label, Link link) {
        return statistics.degrees(label, link.types(), link.direction());
    }
}
