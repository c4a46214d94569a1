package org.ontograph.cypher.planner.join;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.planner.join.JoinOrder.Build;
import org.ontograph.cypher.planner.join.JoinOrder.JoinKey;

/** Finds the hash joins that can extend a partial match, among the parts of the pattern that can be matched alone. */
final class HashJoins {
    /**
     * @param parts those that the build side adds or shares
     * @param keptAfterwards the share of the joined rows that the conditions on both sides keep
     */
    record Candidate(Build move, BitSet parts, double keptAfterwards) {}

    /** An equality, read as probe = build. */
    private record Equality(JoinKey key, Expression condition, Set<String> probeReads, Set<String> buildReads) {}

    private final PatternParts parts;
    private final Map<BitSet, JoinOrder> builds = new LinkedHashMap<>();
    private final List<Equality> equalities = new ArrayList<>();
    private final PatternInput buildInput;
    private final BitSet stable;

    /** @param orders the best that start from the stable variables alone */
    HashJoins(PatternParts parts, Map<BitSet, JoinOrder> orders, PatternInput input, JoinContext context) {
        this.parts = parts;
        this.buildInput = input.forBuild();
        this.stable = parts.given(buildInput);
        BitSet excluded = new BitSet();
        for (int node = 0; node < parts.nodes().size(); node++) {
            parts.edges(node).stream().filter(parts::sharesRelationship).forEach(edge -> excluded.set(edge.part()));
        }
        orders.forEach((matched, order) -> {
            if (!matched.intersects(excluded)) {
                builds.put(matched, order);
            }
        });
        for (PatternParts.Condition condition : parts.conditions()) {
            if (condition.expression() instanceof Binary binary
                    && binary.operator() == BinaryOperator.EQUAL
                    && !Calls.isCostly(binary, context.library())) {
                Set<String> left = Expressions.freeVariables(binary.left());
                Set<String> right = Expressions.freeVariables(binary.right());
                equalities.add(new Equality(new JoinKey(binary.left(), binary.right()), binary, left, right));
                equalities.add(new Equality(new JoinKey(binary.right(), binary.left()), binary, right, left));
            }
        }
    }

    /** @param allowsProduct whether a join without keys will do, for want of anything else */
    List<Candidate> candidates(BitSet matched, PatternInput rows, boolean allowsProduct) {
        List<Candidate> candidates = new ArrayList<>();
        builds.forEach((built, order) -> {
            int connection = built.nextSetBit(parts.nodes().size());
            while (connection >= 0 && !matched.get(connection)) {
                connection = built.nextSetBit(connection + 1);
            }
            if (connection < 0 && built.stream().anyMatch(part -> !matched.get(part))) {
                consider(matched, rows, built, order, allowsProduct).ifPresent(candidates::add);
            }
        });
        return candidates;
    }

    private Optional<Candidate> consider(
            BitSet matched, PatternInput rows, BitSet built, JoinOrder order, boolean allowsProduct) {
        List<JoinKey> keys = new ArrayList<>();
        for (int node = 0; node < parts.nodes().size(); node++) {
            if (built.get(node) && matched.get(node) && !stable.get(node)) {
                Variable shared = new Variable(parts.nodes().get(node));
                keys.add(new JoinKey(shared, shared));
            }
        }
        boolean sharesNodes = !keys.isEmpty();
        Predicate<String> isBuilt = variable -> buildInput.isBound().test(variable) || parts.binds(built, variable);
        List<Expression> hashed = new ArrayList<>();
        for (Equality equality : equalities) {
            if (equality.probeReads().stream().allMatch(rows.isBound())
                    && equality.buildReads().stream().allMatch(isBuilt)
                    && !equality.probeReads().stream().allMatch(isBuilt)
                    && !equality.buildReads().stream().allMatch(rows.isBound())) {
                keys.add(equality.key());
                hashed.add(equality.condition());
            }
        }
        // Only a join on values has no good alternative, and so is worth a table that is large or short-lived.
        boolean isNeeded = !sharesNodes && !hashed.isEmpty();
        if (!isNeeded
                && (!(sharesNodes || allowsProduct)
                        || !rows.keepsTables()
                        || order.rows() > CostModel.MOST_BUILD_ROWS)) {
            return Optional.empty();
        }
        BitSet both = (BitSet) matched.clone();
        both.or(built);
        double logKept = 0;
        for (PatternParts.Condition condition : parts.newlyTestable(matched, both, rows)) {
            boolean isDone = parts.isTestable(condition, built, buildInput) || hashed.contains(condition.expression());
            logKept += isDone ? 0 : condition.logShare();
        }
        return Optional.of(new Candidate(new Build(order, keys), built, PatternParts.rows(logKept)));
    }
}
