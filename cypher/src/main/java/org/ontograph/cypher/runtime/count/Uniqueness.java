package org.ontograph.cypher.runtime.count;

import static org.ontograph.cypher.plan.Concatenation.concat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ontograph.cypher.plan.CountedPattern;
import org.ontograph.cypher.plan.CountedPattern.Pair;
import org.ontograph.cypher.plan.CountedPattern.Part;

/**
 * The correction for a match using each relationship once, by inclusion and exclusion: the matches in which two edges
 * differ are all of them, less those in which the two are one. Making them one makes their ends equal, and most such terms
 * are seen to be empty before anything is summed: they need a self-loop, or a node that has no candidate.
 */
final class Uniqueness {
    private static final int MOST_TERMS = 400;
    private static final int MOST_MERGES_TRIED = 20_000;

    /** A pattern without the rule, whose matches are added or subtracted. */
    record Term(int sign, List<MergedEdge> mergedEdges, List<Pair> equal) {}

    private final Part part;
    private final Candidates candidates;
    private final int nodes;
    private final List<Term> terms = new ArrayList<>();
    private int mergesTried;

    private Uniqueness(CountedPattern pattern, Part part, Candidates candidates) {
        this.part = part;
        this.candidates = candidates;
        this.nodes = pattern.nodes().size();
    }

    /** The first is the pattern itself. */
    static List<Term> terms(CountedPattern pattern, Part part, Candidates candidates) {
        List<MergedEdge> mergedEdges = part.edges().stream()
                .map(edge -> MergedEdge.of(edge, pattern.edges().get(edge)))
                .toList();
        Uniqueness uniqueness = new Uniqueness(pattern, part, candidates);
        uniqueness.expand(new Term(1, mergedEdges, part.equal()), 0);
        return uniqueness.terms;
    }

    private void expand(Term term, int next) {
        if (next == part.apart().size()) {
            terms.add(term);
            if (terms.size() > MOST_TERMS) {
                throw new CountDeclinedException();
            }
            return;
        }
        MergedEdge one = mergedOf(part.apart().get(next).one(), term);
        MergedEdge other = mergedOf(part.apart().get(next).other(), term);
        if (one.equals(other)) {
            return;
        }
        expand(term, next + 1);
        List<MergedEdge> rest = new ArrayList<>(term.mergedEdges());
        rest.removeAll(List.of(one, other));
        Optional<MergedEdge> along = one.and(other);
        Optional<MergedEdge> against = one.and(other.reversed());
        List<Pair> alongEnds = List.of(new Pair(one.from(), other.from()), new Pair(one.to(), other.to()));
        List<Pair> againstEnds = List.of(new Pair(one.from(), other.to()), new Pair(one.to(), other.from()));
        along.ifPresent(both -> expandMerged(-term.sign(), rest, both, concat(term.equal(), alongEnds), next + 1));
        against.ifPresent(both -> expandMerged(-term.sign(), rest, both, concat(term.equal(), againstEnds), next + 1));
        if (along.isPresent() && against.isPresent()) {
            // A self-loop lies both ways, and has been taken away twice.
            expandMerged(
                    term.sign(), rest, along.get(), concat(term.equal(), concat(alongEnds, againstEnds)), next + 1);
        }
    }

    private void expandMerged(int sign, List<MergedEdge> rest, MergedEdge merged, List<Pair> equal, int next) {
        if (++mergesTried > MOST_MERGES_TRIED) {
            throw new CountDeclinedException();
        }
        int[] classes = IntStream.range(0, nodes).toArray();
        List<Pair> needed = new ArrayList<>();
        for (Pair pair : equal) {
            int kept = classes[pair.one()];
            int dropped = classes[pair.other()];
            if (kept != dropped) {
                needed.add(pair);
                for (int node = 0; node < nodes; node++) {
                    classes[node] = classes[node] == dropped ? kept : classes[node];
                }
            }
        }
        List<MergedEdge> mergedEdges = concat(rest, List.of(merged));
        if (part.unequal().stream().noneMatch(pair -> classes[pair.one()] == classes[pair.other()])
                && needed.stream().allMatch(candidates::overlap)
                && mergedEdges.stream().allMatch(each -> classes[each.from()] != classes[each.to()] || mayLoop(each))) {
            expand(new Term(sign, mergedEdges, needed), next);
        }
    }

    private boolean mayLoop(MergedEdge merged) {
        return merged.members().stream().allMatch(member -> candidates.hasLoops(member.edge()));
    }

    private static MergedEdge mergedOf(int edge, Term term) {
        return term.mergedEdges().stream()
                .filter(merged -> merged.has(edge))
                .findFirst()
                .orElseThrow();
    }
}
