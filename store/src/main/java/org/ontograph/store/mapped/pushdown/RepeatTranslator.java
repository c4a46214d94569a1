package org.ontograph.store.mapped.pushdown;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.store.pushdown.Untranslatable;

/** Translates a pattern that is repeated only a few times, as the fixed patterns of each of its lengths. */
record RepeatTranslator(MatchTranslator matches) {
    /** Longer trails are many more than the nodes that they reach, and are better followed level by level. */
    private static final int LONGEST_REPEAT = 3;

    private static final int LONGEST_REACH = 2;

    /** A branch whose trail has these relationships so far, and ends at this node. */
    private record Trail(Branch branch, List<Term> relationships, Term end) {}

    List<Branch> repeat(Branch branch, MatchStep.Repeat repeat) {
        Segment segment = repeat.segment();
        if ((long) segment.rounds().max() * segment.links().size() > LONGEST_REPEAT
                || segment.mode() != PathPattern.Mode.TRAIL
                || !segment.lists().equals(Segment.Lists.NONE)) {
            throw new Untranslatable();
        }
        List<Trail> trails = List.of(new Trail(branch, List.of(), start(branch, repeat.from())));
        List<Branch> found = new ArrayList<>();
        for (int round = 0; round <= segment.rounds().max(); round++) {
            if (round > 0) {
                trails = trails.stream()
                        .flatMap(trail -> extend(trail, segment).stream())
                        .toList();
                Relation.requireFew(trails.size());
            }
            for (Trail trail : round >= segment.rounds().min() ? trails : List.<Trail>of()) {
                Branch ended = trail.branch().copy();
                segment.roundVariables().forEach(ended.terms()::remove);
                ended.joins().require(((Term.Element) trail.end()).isPresent());
                ended.terms().put(repeat.to(), trail.end());
                found.add(ended);
            }
        }
        return found;
    }

    /** Each node once for each row: the distinct ends of the trails, in a subquery. */
    Branch reach(Branch branch, MatchStep.Reach reach) {
        Map<String, Term> from = Map.of(reach.from(), start(branch, reach.from()));
        Branch inner = new Branch(branch.joins().nested(), new LinkedHashMap<>(from));
        Relation ends = new Relation(trails(inner, reach), List.of(), from);
        Relation distinct = new GroupTranslator(matches).group(ends, List.of(reach.to()), List.of());
        return branch.joinedWith(distinct.branches().get(0), List.of(reach.to()));
    }

    /** The same nodes, each once for every trail to it. */
    List<Branch> trails(Branch branch, MatchStep.Reach reach) {
        if (reach.max() > LONGEST_REACH) {
            throw new Untranslatable();
        }
        // No variable of a plan has a NUL in its name.
        Segment segment = new Segment(
                List.of("\0near", "\0far"),
                List.of(new Link("\0link", reach.direction(), reach.types())),
                List.of(),
                new PathPattern.Bounds(reach.min(), reach.max()),
                PathPattern.Mode.TRAIL,
                Segment.Lists.NONE,
                false);
        return repeat(branch, new MatchStep.Repeat(reach.from(), segment, reach.to()));
    }

    /** A node that the statement is given could be of any table, which would multiply the branches. */
    private static Term start(Branch branch, String variable) {
        if (branch.term(variable) instanceof Term.Element node && node.entity() == Entity.NODE) {
            return node;
        }
        throw new Untranslatable();
    }

    private List<Trail> extend(Trail trail, Segment segment) {
        Branch started = trail.branch().copy();
        started.terms().put(segment.nodes().get(0), trail.end());
        List<Trail> trails = List.of(new Trail(started, trail.relationships(), trail.end()));
        for (int i = 0; i < segment.links().size(); i++) {
            Expand expand = new Expand(
                    segment.nodes().get(i),
                    segment.links().get(i),
                    segment.nodes().get(i + 1),
                    false);
            trails = trails.stream()
                    .flatMap(each -> step(each, expand, segment.conditions()))
                    .toList();
        }
        List<Expression> conditions = segment.conditions().stream()
                .flatMap(each -> Conditions.conjuncts(each).stream())
                .toList();
        return trails.stream()
                .flatMap(each -> matches.filter(each.branch(), conditions).stream()
                        .map(kept -> new Trail(kept, each.relationships(), each.end())))
                .toList();
    }

    private Stream<Trail> step(Trail trail, Expand expand, List<Expression> conditions) {
        return matches.expand(trail.branch(), expand, conditions).stream().map(next -> {
            Term relationship = next.term(expand.link().relationship());
            trail.relationships().forEach(earlier -> next.joins()
                    .require(ConditionTranslator.not(ConditionTranslator.equal(earlier, relationship))));
            return new Trail(
                    next,
                    Stream.concat(trail.relationships().stream(), Stream.of(relationship))
                            .toList(),
                    next.term(expand.to()));
        });
    }
}
