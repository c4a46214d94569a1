package org.ontograph.cypher.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause.OnError;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.SubqueryKind;

/** A step that runs other plans, with its input rows as their arguments. */
public sealed interface NestedStep extends Step {
    /** The same step around other plans, one for each of its {@link #subplans}. */
    NestedStep withSubplans(List<Plan> plans);

    /** What becomes of an input row. */
    enum Join {
        /** It gives way to the plan's rows. */
        INNER,
        /** The same, but it stays, with nulls, when the plan gives none. */
        OPTIONAL,
        /** It stays as it is: the plan runs for its writes. */
        UNIT,
        /** It stays as it is if the plan gives a row. */
        SEMI,
        /** It stays as it is if the plan gives none. */
        ANTI
    }

    /** @param rowByRow whether each input row must see all that the plan wrote for the rows before it */
    record Apply(Plan plan, Join join, boolean rowByRow) implements NestedStep {
        @Override
        public List<Expression> expressions() {
            return List.of();
        }

        @Override
        public List<String> binds() {
            return join == Join.INNER || join == Join.OPTIONAL ? plan.binds() : List.of();
        }

        @Override
        public List<Plan> subplans() {
            return List.of(plan);
        }

        @Override
        public Apply withSubplans(List<Plan> plans) {
            return new Apply(plans.get(0), join, rowByRow);
        }
    }

    /**
     * Joins each row with those of a plan whose keys are equivalent to its own, and not null. The plan runs once for all
     * the rows that agree in what it imports.
     *
     * @param payload the plan's variables that a row gains
     */
    record HashJoin(Plan build, List<Expression> probeKeys, List<String> buildKeys, List<String> payload)
            implements NestedStep {
        @Override
        public List<Expression> expressions() {
            return probeKeys;
        }

        @Override
        public List<String> binds() {
            return payload;
        }

        @Override
        public List<Plan> subplans() {
            return List.of(build);
        }

        @Override
        public HashJoin withSubplans(List<Plan> plans) {
            return new HashJoin(plans.get(0), probeKeys, buildKeys, payload);
        }
    }

    /**
     * Gives each row once for each value of a pattern's keys, with the count and the sums of the matches.
     *
     * @param listing gives a row for each match instead, which adds up to the same
     */
    record FactorizedCount(CountedPattern pattern, Plan listing) implements NestedStep {
        @Override
        public List<Expression> expressions() {
            return List.of();
        }

        @Override
        public List<String> binds() {
            return listing.binds();
        }

        @Override
        public List<Plan> subplans() {
            return List.of(listing);
        }

        @Override
        public FactorizedCount withSubplans(List<Plan> plans) {
            return new FactorizedCount(pattern, plans.get(0));
        }
    }

    /** EXISTS, COUNT or COLLECT; the last lists the values of {@code collected}, which the plan binds. */
    record Subquery(SubqueryKind kind, Plan plan, @Nullable String collected) implements Expression.Planned {}

    /**
     * Binds the value of a subquery.
     *
     * @param unless conditions, any of which tells that a row will not look at the value
     */
    record Rollup(Subquery subquery, String variable, List<Expression> unless) implements NestedStep {
        @Override
        public List<Expression> expressions() {
            return unless;
        }

        @Override
        public List<String> binds() {
            return List.of(variable);
        }

        @Override
        public List<Plan> subplans() {
            return List.of(subquery.plan());
        }

        @Override
        public Rollup withSubplans(List<Plan> plans) {
            return new Rollup(new Subquery(subquery.kind(), plans.get(0), subquery.collected()), variable, unless);
        }
    }

    /** The rows of each branch in turn. Each binds all the columns. */
    record Union(List<Plan> branches, List<String> columns) implements NestedStep {
        @Override
        public List<Expression> expressions() {
            return List.of();
        }

        @Override
        public List<String> binds() {
            return columns;
        }

        @Override
        public List<Plan> subplans() {
            return branches;
        }

        @Override
        public Union withSubplans(List<Plan> plans) {
            return new Union(plans, columns);
        }
    }

    /** An {@link Apply} that commits after every so many input rows. */
    record Transactions(
            Apply apply, Expression rows, @Nullable Expression retrySeconds, OnError onError, @Nullable String status)
            implements NestedStep {
        @Override
        public List<Expression> expressions() {
            return List.of(rows);
        }

        @Override
        public List<String> binds() {
            return Stream.concat(apply.binds().stream(), Stream.ofNullable(status))
                    .toList();
        }

        @Override
        public List<Plan> subplans() {
            return apply.subplans();
        }

        @Override
        public Transactions withSubplans(List<Plan> plans) {
            return new Transactions(apply.withSubplans(plans), rows, retrySeconds, onError, status);
        }
    }
}
