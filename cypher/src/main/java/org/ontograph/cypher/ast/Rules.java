package org.ontograph.cypher.ast;

import java.util.EnumSet;
import java.util.Set;

/** The optional rules of planning that a statement forces or forbids. They change speed, never answers. */
public record Rules(Set<Rule> forced, Set<Rule> forbidden) {
    /** Each rule applies where it is expected to pay. */
    public static final Rules BY_COST = new Rules(Set.of(), Set.of());

    public enum Rule {
        /** Consulting the graph's statistics. */
        STATISTICS,
        HASH_JOIN,
        /** Matching a pattern once for each side of an OR. */
        OR_EXPANSION,
        RANGE_SEEK,
        /** Taking a pattern's node from a list that it must be in. */
        LIST_SEEK,
        SEMI_JOIN,
        /** Counting and summing a pattern's matches without listing them, when the graph is in memory. */
        FACTORIZATION,
        /** Remembering a subquery's value for the rows that give it the same arguments. */
        MEMOIZE,
        /** Running neighbouring steps as nested loops over one row, when the graph is in memory. */
        FUSION,
        /** Dropping the candidates of such a loop by their ids, before they are bound. */
        PREFILTER
    }

    public Rules {
        forced = Set.copyOf(forced);
        forbidden = Set.copyOf(forbidden);
    }

    public boolean allows(Rule rule) {
        return !forbidden.contains(rule);
    }

    public boolean forces(Rule rule) {
        return forced.contains(rule) && allows(rule);
    }

    public Rules forcing(Rule rule) {
        return new Rules(with(forced, rule), forbidden);
    }

    public Rules forbidding(Rule rule) {
        return new Rules(forced, with(forbidden, rule));
    }

    private static Set<Rule> with(Set<Rule> rules, Rule rule) {
        Set<Rule> more = EnumSet.of(rule);
        more.addAll(rules);
        return more;
    }
}
