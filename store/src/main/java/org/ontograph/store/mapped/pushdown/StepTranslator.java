package org.ontograph.store.mapped.pushdown;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Degree;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.RangeSeek;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.NestedStep.Rollup;
import org.ontograph.cypher.plan.NestedStep.Union;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.plan.RowStep.Distinct;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.RowStep.Sort;
import org.ontograph.cypher.plan.Step;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.pushdown.Fragments;
import org.ontograph.store.pushdown.Untranslatable;

/** Translates steps, each from the relation of its input to that of its output. */
final class StepTranslator {
    /** What comes after a step: the later steps of its plan, and the variables that are read from the plan's rows. */
    record Sequel(List<Step> steps, Set<String> results) {
        Set<String> live() {
            return Fragments.readBy(steps, results);
        }

        List<Expression> conditions() {
            return !steps.isEmpty() && steps.get(0) instanceof Filter filter
                    ? Conditions.conjuncts(filter.condition())
                    : List.of();
        }

        /** Whether repeated rows are dropped before they can multiply. */
        boolean dropsRepeats() {
            return steps.stream()
                    .filter(step -> !(step instanceof Filter || step instanceof Project))
                    .findFirst()
                    .filter(Distinct.class::isInstance)
                    .isPresent();
        }

        /** Whether the rows are sorted anew before anything shows their order. */
        boolean sortsAgain() {
            return steps.stream()
                    .filter(step -> step instanceof Sort || step instanceof Slice || step instanceof Aggregate)
                    .findFirst()
                    .filter(Sort.class::isInstance)
                    .isPresent();
        }
    }

    private final Statement statement;
    private final MatchTranslator matches;

    StepTranslator(Statement statement) {
        this.statement = statement;
        this.matches = new MatchTranslator(statement, this::subquery);
    }

    Relation plan(Relation input, Plan plan, Set<String> results) {
        Relation relation = input;
        List<Step> steps = plan.steps();
        for (int at = 0; at < steps.size(); at++) {
            relation = step(relation, steps.get(at), new Sequel(steps.subList(at + 1, steps.size()), results));
        }
        return relation;
    }

    Relation step(Relation input, Step step, Sequel sequel) {
        if (step instanceof Scan || step instanceof RangeSeek) {
            return input.flatMap(branch -> matches.scan(branch, (MatchStep.Lookup) step));
        } else if (step instanceof Seek seek) {
            return input.flatMap(branch -> matches.seek(branch, seek));
        } else if (step instanceof Expand expand) {
            return input.flatMap(branch -> matches.expand(branch, expand, sequel.conditions()));
        } else if (step instanceof Ends ends) {
            return input.flatMap(branch -> matches.ends(branch, ends, sequel.conditions()));
        } else if (step instanceof MatchStep.Repeat repeat) {
            return input.flatMap(branch -> new RepeatTranslator(matches).repeat(branch, repeat));
        } else if (step instanceof MatchStep.Reach reach) {
            return reach(input, reach, sequel);
        } else if (step instanceof Degree degree) {
            return input.map(branch -> branch.terms().put(degree.variable(), degree(branch, degree)));
        } else if (step instanceof Filter filter) {
            return input.flatMap(branch -> matches.filter(branch, Conditions.conjuncts(filter.condition())));
        } else if (step instanceof Project project) {
            return input.map(branch -> project.bindings().forEach(binding -> branch.terms()
                    .put(binding.variable(), matches.values(branch).term(binding.value()))));
        } else if (step instanceof NestedStep nested) {
            return nested(input, nested, sequel);
        }
        return overAllRows(input, step, sequel);
    }

    /** Whether a step needs all the rows of its argument, and so cannot be given a batch of them. */
    static boolean needsAllRows(Step step) {
        return step instanceof Aggregate || step instanceof Distinct || step instanceof Sort || step instanceof Slice;
    }

    private Relation reach(Relation input, MatchStep.Reach reach, Sequel sequel) {
        RepeatTranslator repeats = new RepeatTranslator(matches);
        boolean leavesRepeats = sequel.dropsRepeats() && input.branches().size() == 1;
        return input.flatMap(
                branch -> leavesRepeats ? repeats.trails(branch, reach) : List.of(repeats.reach(branch, reach)));
    }

    private Relation overAllRows(Relation input, Step step, Sequel sequel) {
        if (step instanceof Sort sort) {
            // Rows that tie keep their order.
            Relation sorted = input.orderedBy(Stream.concat(sort.orders().stream(), input.order().stream())
                    .toList());
            Branch united = sorted.united(sequel.live(), statement);
            united.orderBy(sorted.order());
            return sorted.withBranch(united);
        } else if (step instanceof Slice slice) {
            Branch united = input.united(sequel.live(), statement);
            String ending =
                    united.orderBy(input.order()) + clause(" LIMIT ", slice.limit()) + clause(" OFFSET ", slice.skip());
            return input.withBranch(input.withBranch(united).sealed(sequel.live(), ending, statement));
        } else if (step instanceof Aggregate aggregate) {
            return group(input, aggregate.keys(), aggregate.aggregations(), sequel);
        } else if (step instanceof Distinct distinct
                && distinct.keys().containsAll(input.orderedBy(List.of()).own(sequel.live()))) {
            return group(input, distinct.keys(), List.of(), sequel);
        }
        throw new Untranslatable();
    }

    /** Groups come in the order of their first rows, which SQL does not keep. */
    private Relation group(Relation input, List<String> keys, List<Aggregation> aggregations, Sequel sequel) {
        if (!input.order().isEmpty() && !keys.isEmpty() && !sequel.sortsAgain()) {
            throw new Untranslatable();
        }
        return new GroupTranslator(matches).group(input, keys, aggregations);
    }

    private String clause(String keyword, @Nullable Expression rows) {
        return rows == null ? "" : keyword + statement.operand(rows, new OperandForm.RowCount());
    }

    private Relation nested(Relation input, NestedStep step, Sequel sequel) {
        if (step instanceof Rollup rollup) {
            return input.map(branch -> branch.terms().put(rollup.variable(), subquery(branch, rollup.subquery())));
        } else if (step instanceof HashJoin join) {
            return input.flatMap(branch -> join(branch, join, sequel));
        } else if (step instanceof Union union) {
            return input.flatMap(branch -> union.branches().stream()
                    .flatMap(plan -> inner(branch, plan, union.columns(), sequel).stream())
                    .toList());
        } else if (step instanceof Apply apply) {
            return switch (apply.join()) {
                case INNER ->
                    input.flatMap(branch -> inner(branch, apply.plan(), liveAmong(apply.binds(), sequel), sequel));
                case OPTIONAL -> input.map(branch -> optional(branch, apply.plan(), sequel));
                case SEMI -> input.map(branch -> branch.joins().require(exists(branch, apply.plan(), "", " OR ")));
                case ANTI -> input.map(branch -> branch.joins().require(exists(branch, apply.plan(), "NOT ", " AND ")));
                case UNIT -> throw new Untranslatable();
            };
        }
        throw new Untranslatable();
    }

    private static List<String> liveAmong(List<String> variables, Sequel sequel) {
        return variables.stream().filter(sequel.live()::contains).toList();
    }

    /** The rows of a plan for those of a branch, whose order for each is lost in the join. */
    private Relation unordered(Branch branch, Plan plan, Collection<String> results, Sequel sequel) {
        Relation rows = plan(Relation.within(branch, plan), plan, Set.copyOf(results));
        if (!rows.order().isEmpty() && !sequel.sortsAgain()) {
            throw new Untranslatable();
        }
        return rows.orderedBy(List.of());
    }

    private List<Branch> inner(Branch branch, Plan plan, List<String> results, Sequel sequel) {
        return unordered(branch, plan, results, sequel).branches().stream()
                .map(each -> branch.joinedWith(each, results))
                .toList();
    }

    private void optional(Branch branch, Plan plan, Sequel sequel) {
        List<String> results = liveAmong(plan.binds(), sequel);
        Relation rows = unordered(branch, plan, results, sequel);
        DerivedTable table = new DerivedTable(rows.branches(), statement);
        branch.terms().putAll(table.exposeAll(rows.own(Set.copyOf(results)), true));
        branch.joins().leftJoin(table.text(""), "true");
    }

    private List<Branch> join(Branch branch, HashJoin join, Sequel sequel) {
        List<String> results = Stream.concat(join.payload().stream(), join.buildKeys().stream())
                .toList();
        List<Branch> joined = new ArrayList<>();
        for (Branch built : unordered(branch, join.build(), results, sequel).branches()) {
            Branch both = branch.joinedWith(built, join.payload());
            List<String> conditions = IntStream.range(0, join.probeKeys().size())
                    .mapToObj(i -> ConditionTranslator.equal(
                            matches.values(both).term(join.probeKeys().get(i)),
                            built.term(join.buildKeys().get(i))))
                    .toList();
            conditions.forEach(both.joins()::require);
            if (!conditions.contains("false")) {
                joined.add(both);
            }
        }
        return joined;
    }

    private Term subquery(Branch branch, NestedStep.Subquery subquery) {
        Plan plan = subquery.plan();
        return switch (subquery.kind()) {
            case EXISTS -> new Term.Scalar(SqlType.BOOLEAN, exists(branch, plan, "", " OR "));
            case COUNT ->
                count(plan(Relation.within(branch, plan), plan, Set.of()).branches());
            case COLLECT -> collect(branch, plan, requireNonNull(subquery.collected()));
        };
    }

    private String exists(Branch branch, Plan plan, String negation, String operator) {
        return plan(Relation.within(branch, plan), plan, Set.of()).branches().stream()
                .map(each -> negation + "EXISTS (" + each.joins().select("") + ")")
                .collect(Collectors.joining(operator, "(", ")"));
    }

    private Term degree(Branch branch, Degree degree) {
        Expand expand = new Expand(degree.node(), new Link("", degree.direction(), degree.types()), "", false);
        return count(matches.expand(new Branch(branch.joins().nested(), branch.terms()), expand, List.of()));
    }

    private static Term count(List<Branch> branches) {
        return new Term.Scalar(
                SqlType.INTEGER,
                branches.isEmpty()
                        ? "0::int8"
                        : branches.stream()
                                .map(each -> "(" + each.joins().select("count(*)") + ")")
                                .collect(Collectors.joining(" + ", "(", ")")));
    }

    private Term collect(Branch branch, Plan plan, String collected) {
        Relation rows = plan(Relation.within(branch, plan), plan, Set.of(collected));
        Branch united = rows.united(Set.of(collected), statement);
        Term.Scalar value = ExpressionTranslator.scalar(united.term(collected)).canonical();
        if (!TypedSql.isComparable(value.type())) {
            throw new Untranslatable();
        }
        return new Term.Scalar(
                value.type().array(),
                "ARRAY(" + united.joins().select(value.sql()) + united.orderBy(rows.order()) + ")");
    }
}
