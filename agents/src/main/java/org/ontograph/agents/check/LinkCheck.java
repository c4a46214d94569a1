package org.ontograph.agents.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ontograph.agents.check.GraphSampler.EdgePattern;
import org.ontograph.agents.check.GraphSampler.Sample;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.semantic.GraphName;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.store.GraphSession;

/** Finds arrows that point the wrong way, and relationships that do not join the labels at their ends. */
record LinkCheck(GraphSampler sampler, Assumption.Link link) {
    Optional<Note> note() {
        if (fits(sampler.patterns(link.via(), GraphSampler.FEW), link.direction(), GraphSampler.FEW)
                || isSeenFromAnEnd(GraphSampler.FEW)
                || isSeenFromAnEnd(GraphSampler.MANY)) {
            return Optional.empty();
        }
        Sample<EdgePattern> sample = sampler.patterns(link.via(), GraphSampler.MANY);
        if (fits(sample, link.direction(), GraphSampler.MANY) || (sample.size() == 0 && isTypeKnown())) {
            return Optional.empty();
        }
        String finding = "No relationship matches `" + written(link.direction()) + "`"
                + (link.from().reachedBy() != null || link.to().reachedBy() != null
                        ? " at the nodes that the rest of the pattern finds"
                        : "");
        Direction reversed = link.direction().reversed();
        if (fits(sample, reversed, GraphSampler.MANY)) {
            return Optional.of(Note.of(finding, sample.complete(), "Reverse the arrow: `" + written(reversed) + "`."));
        }
        List<String> known = Stream.concat(
                        ways().stream(),
                        link.via().isEverything()
                                ? Stream.empty()
                                : sample.distinct().stream().map(EdgePattern::text))
                .distinct()
                .toList();
        return known.isEmpty()
                ? Optional.empty()
                : Optional.of(Note.of(finding, sample.complete(), "The graph has " + Note.listed(known) + "."));
    }

    /** A load often brings a type's relationships label by label, so its first ones say nothing of the other labels. */
    private boolean isSeenFromAnEnd(int limit) {
        List<String> types = link.via().names();
        return sampler.joins(link.from(), types, link.direction(), link.to(), limit)
                || sampler.joins(link.to(), types, link.direction().reversed(), link.from(), limit);
    }

    /** A type that is known but has no relationships just now is no mistake. */
    private boolean isTypeKnown() {
        UnknownNames.Vocabulary vocabulary =
                sampler.context().service(GraphSession.class).vocabulary();
        return link.via().names().stream()
                .allMatch(type -> vocabulary.contains(GraphName.Kind.RELATIONSHIP_TYPE, type));
    }

    private boolean fits(Sample<EdgePattern> sample, Direction direction, int limit) {
        Predicate<List<String>> from = admits(link.from(), limit);
        Predicate<List<String>> to = admits(link.to(), limit);
        return sample.distinct().stream()
                .anyMatch(edge -> (direction != Direction.INCOMING
                                && from.test(edge.source())
                                && to.test(edge.target()))
                        || (direction != Direction.OUTGOING && from.test(edge.target()) && to.test(edge.source())));
    }

    /** Whether a node with some labels may be one of the population. */
    private Predicate<List<String>> admits(EntitySet nodes, int limit) {
        EntitySet.Reach reach = nodes.reachedBy();
        if (reach == null) {
            return labels -> nodes.isEverything() || has(labels, nodes);
        }
        List<List<String>> ends = new ArrayList<>();
        for (EdgePattern edge : sampler.patterns(new EntitySet(Entity.RELATIONSHIP, reach.types(), null), limit)
                .distinct()) {
            if (reach.direction() != Direction.INCOMING) {
                ends.add(edge.source());
            }
            if (reach.direction() != Direction.OUTGOING) {
                ends.add(edge.target());
            }
        }
        return labels -> ends.isEmpty()
                || ends.stream().anyMatch(end -> end.equals(labels) || !Collections.disjoint(end, labels));
    }

    /** What does join the two labels, in one step or else in two; failing that, what either of them has. */
    private List<String> ways() {
        List<Step> fromStart = steps(link.from());
        List<Step> fromEnd = steps(link.to());
        String start = link.from().node("");
        String end = link.to().node("");
        List<String> ways = new ArrayList<>();
        fromStart.stream()
                .filter(step -> has(step.reached(), link.to()))
                .forEach(step -> ways.add(start + step.arrow() + end));
        if (ways.isEmpty()) {
            for (Step first : fromStart) {
                fromEnd.stream()
                        .filter(last -> last.reached().equals(first.reached()))
                        .forEach(last -> ways.add(
                                start + first.arrow() + EdgePattern.node(first.reached()) + last.back() + end));
            }
        }
        if (ways.isEmpty()) {
            fromStart.forEach(step -> ways.add(start + step.arrow() + EdgePattern.node(step.reached())));
            fromEnd.forEach(step -> ways.add(EdgePattern.node(step.reached()) + step.back() + end));
        }
        return ways;
    }

    private record Step(String type, Direction direction, List<String> reached) {
        String arrow() {
            return EntitySet.arrow(List.of(type), direction);
        }

        String back() {
            return EntitySet.arrow(List.of(type), direction.reversed());
        }
    }

    private List<Step> steps(EntitySet nodes) {
        List<Step> steps = new ArrayList<>();
        for (EdgePattern edge : nodes.names().isEmpty() ? List.<EdgePattern>of() : sampler.patternsAround(nodes)) {
            if (has(edge.source(), nodes)) {
                steps.add(new Step(edge.type(), Direction.OUTGOING, edge.target()));
            }
            if (has(edge.target(), nodes)) {
                steps.add(new Step(edge.type(), Direction.INCOMING, edge.source()));
            }
        }
        return steps;
    }

    private static boolean has(List<String> labels, EntitySet nodes) {
        return !Collections.disjoint(labels, nodes.names());
    }

    private String written(Direction direction) {
        return link.from().node("")
                + EntitySet.arrow(link.via().names(), direction)
                + link.to().node("");
    }
}
