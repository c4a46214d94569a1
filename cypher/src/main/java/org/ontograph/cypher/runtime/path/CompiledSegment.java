package org.ontograph.cypher.runtime.path;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** A compiled segment. Each condition is tested at the first link that has all its variables. */
final class CompiledSegment {
    private final Segment segment;
    private final int[] nodes;
    private final int[] relationships;
    private final @Nullable Evaluator[] conditions;
    private final @Nullable Evaluator[] ownConditions;
    private final @Nullable Evaluator prefixCondition;
    private final List<Listing> listings = new ArrayList<>();

    /** A list to bind: every so many of the trail's nodes or relationships, from one of the first round. */
    private record Listing(int slot, boolean ofNodes, int offset, int stride) {}

    CompiledSegment(Segment segment, Compilation compilation) {
        this.segment = segment;
        List<String> linked = segment.links().stream().map(Link::relationship).toList();
        nodes = compilation.slots(segment.nodes());
        relationships = compilation.slots(linked);
        conditions = new Evaluator[size()];
        ownConditions = new Evaluator[size()];
        List<Expression> waiting = new ArrayList<>(without(
                segment.conditions(), Set.copyOf(segment.lists().groups().values())));
        prefixCondition = compile(
                segment.conditions().stream()
                        .filter(condition -> !waiting.contains(condition))
                        .toList(),
                compilation);
        Set<String> unbound = new HashSet<>(segment.roundVariables());
        for (int link = 0; link < size(); link++) {
            List<String> own = List.of(
                    segment.nodes().get(link), linked.get(link), segment.nodes().get(link + 1));
            own.forEach(unbound::remove);
            Set<String> others = new HashSet<>(segment.roundVariables());
            own.forEach(others::remove);
            List<Expression> ready = without(waiting, unbound);
            waiting.removeAll(ready);
            conditions[link] = compile(ready, compilation);
            ownConditions[link] = compile(without(ready, others), compilation);
        }
        segment.lists().groups().forEach((member, list) -> {
            boolean ofNodes = segment.nodes().contains(member);
            int offset = (ofNodes ? segment.nodes() : linked).indexOf(member);
            listings.add(new Listing(compilation.slot(list), ofNodes, offset, size()));
        });
        String trail = segment.lists().trail();
        if (trail != null && !segment.lists().groups().containsValue(trail)) {
            listings.add(new Listing(compilation.slot(trail), false, 0, 1));
        }
    }

    /** How many links a round has. */
    int size() {
        return relationships.length;
    }

    Link link(int index) {
        return segment.links().get(index);
    }

    Bounds rounds() {
        return segment.rounds();
    }

    /** Whether the conditions allow the trail's last relationship, which is the given link of its round. */
    boolean allows(int link, Trail trail, Value[] row, Execution execution) {
        Evaluator condition = conditions[link];
        if (condition == null) {
            return true;
        }
        bindRound(trail, trail.length() - link - 1, link + 1, row);
        return condition.holds(row, execution);
    }

    /** Whether the rounds that the trail has made from a position on can be the beginning of a match. */
    boolean allowsSoFar(Trail trail, int start, Value[] row, Execution execution) {
        if (prefixCondition == null) {
            return true;
        }
        bind(trail, start, trail.length(), row);
        return prefixCondition.holds(row, execution);
    }

    boolean hasOwnConditions(int link) {
        return ownConditions[link] != null;
    }

    /** Whether the conditions that need no more of the trail than this one step allow it. */
    boolean allowsStep(int link, NodeValue from, RelationshipValue step, Value[] row, Execution execution) {
        Evaluator condition = requireNonNull(ownConditions[link]);
        row[nodes[link]] = from;
        row[relationships[link]] = step;
        row[nodes[link + 1]] = step.otherEnd(from);
        return condition.holds(row, execution);
    }

    /** Binds its variables to the part of a trail that it matched. */
    void bind(Trail trail, int start, int end, Value[] row) {
        if (segment.rounds().max() == 1 && end > start) {
            bindRound(trail, start, size(), row);
        }
        for (Listing listing : listings) {
            Value[] members = new Value[(end - start) / listing.stride()];
            for (int i = 0; i < members.length; i++) {
                int position = start + listing.offset() + i * listing.stride();
                members[segment.backwards() ? members.length - 1 - i : i] =
                        listing.ofNodes() ? trail.node(position) : trail.relationship(position);
            }
            row[listing.slot()] = new ListValue(Arrays.asList(members));
        }
    }

    private void bindRound(Trail trail, int start, int links, Value[] row) {
        row[nodes[0]] = trail.node(start);
        for (int link = 0; link < links; link++) {
            row[relationships[link]] = trail.relationship(start + link);
            row[nodes[link + 1]] = trail.node(start + link + 1);
        }
    }

    private static List<Expression> without(List<Expression> conditions, Set<String> variables) {
        return conditions.stream()
                .filter(condition -> Collections.disjoint(Expressions.freeVariables(condition), variables))
                .toList();
    }

    private static @Nullable Evaluator compile(List<Expression> conditions, Compilation compilation) {
        return conditions.isEmpty() ? null : compilation.evaluator(Conditions.all(conditions));
    }
}
