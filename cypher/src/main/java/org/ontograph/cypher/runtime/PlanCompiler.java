package org.ontograph.cypher.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Rules;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Degree;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.NodesIn;
import org.ontograph.cypher.plan.MatchStep.RangeSeek;
import org.ontograph.cypher.plan.MatchStep.Reach;
import org.ontograph.cypher.plan.MatchStep.Repeat;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.MatchStep.SeekById;
import org.ontograph.cypher.plan.MatchStep.Shortest;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.NestedStep.Rollup;
import org.ontograph.cypher.plan.NestedStep.Transactions;
import org.ontograph.cypher.plan.NestedStep.Union;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Call;
import org.ontograph.cypher.plan.RowStep.Distinct;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.LoadCsv;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.RowStep.Sort;
import org.ontograph.cypher.plan.RowStep.Unwind;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.plan.WriteStep;
import org.ontograph.cypher.plan.WriteStep.Create;
import org.ontograph.cypher.plan.WriteStep.Delete;
import org.ontograph.cypher.plan.WriteStep.Merge;
import org.ontograph.cypher.plan.WriteStep.Update;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.runtime.count.Counting;
import org.ontograph.cypher.runtime.expression.ExpressionCompiler;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RunLocal;
import org.ontograph.cypher.runtime.flow.SortBound;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.runtime.group.Aggregating;
import org.ontograph.cypher.runtime.group.Deduplicating;
import org.ontograph.cypher.runtime.match.DegreeCounting;
import org.ontograph.cypher.runtime.match.DynamicSeeking;
import org.ontograph.cypher.runtime.match.Expanding;
import org.ontograph.cypher.runtime.match.HashJoining;
import org.ontograph.cypher.runtime.match.PrefilteredAccess;
import org.ontograph.cypher.runtime.match.ProjectingEnds;
import org.ontograph.cypher.runtime.match.RangeSeeking;
import org.ontograph.cypher.runtime.match.Scanning;
import org.ontograph.cypher.runtime.match.Seeking;
import org.ontograph.cypher.runtime.path.ReachCounting;
import org.ontograph.cypher.runtime.path.Reaching;
import org.ontograph.cypher.runtime.path.Repeating;
import org.ontograph.cypher.runtime.path.ShortestPaths;
import org.ontograph.cypher.runtime.prefilter.Prefilter;
import org.ontograph.cypher.runtime.prefilter.PrefilterPlan;
import org.ontograph.cypher.runtime.row.Applying;
import org.ontograph.cypher.runtime.row.Calling;
import org.ontograph.cypher.runtime.row.CsvLoading;
import org.ontograph.cypher.runtime.row.Projecting;
import org.ontograph.cypher.runtime.row.Pushing;
import org.ontograph.cypher.runtime.row.RowOperators;
import org.ontograph.cypher.runtime.row.Slicing;
import org.ontograph.cypher.runtime.row.SubqueryOperators;
import org.ontograph.cypher.runtime.row.Transacting;
import org.ontograph.cypher.runtime.sort.Sorting;
import org.ontograph.cypher.runtime.spill.Buffering;
import org.ontograph.cypher.runtime.write.Assigning;
import org.ontograph.cypher.runtime.write.Creating;
import org.ontograph.cypher.runtime.write.Deleting;
import org.ontograph.cypher.runtime.write.Merging;

/** Chooses the operator for each step of a plan, and a slot for each variable. */
final class PlanCompiler implements Compilation {
    private final QueryPlan query;
    private final Library library;
    private final ExpressionCompiler expressions = new ExpressionCompiler(this);
    private final Map<String, Integer> slots = new HashMap<>();
    private final Set<String> read = new HashSet<>();
    private final IdentityHashMap<Sort, RunLocal<SortBound>> bounds = new IdentityHashMap<>();
    private int cells;
    private int locals;

    PlanCompiler(QueryPlan query, Library library) {
        this.query = query;
        this.library = library;
    }

    int width() {
        return slots.size();
    }

    Execution.Layout layout() {
        return new Execution.Layout(cells, locals, Effects.mayWrite(query.root().steps()));
    }

    @Override
    public Rules rules() {
        return query.rules();
    }

    @Override
    public <T> RunLocal<T> newLocal(Function<Execution, T> initial) {
        return new RunLocal<>(locals++, initial);
    }

    @Override
    public RunLocal<SortBound> boundOf(Sort sort) {
        return bounds.computeIfAbsent(sort, first -> newLocal(execution -> new SortBound()));
    }

    @Override
    public Library library() {
        return library;
    }

    @Override
    public int slot(String variable) {
        read.add(variable);
        return slotToFill(variable);
    }

    @Override
    public BooleanSupplier isRead(String variable) {
        return () -> read.contains(variable);
    }

    @Override
    public int slotToFill(String variable) {
        return slots.computeIfAbsent(variable, unseen -> slots.size());
    }

    @Override
    public int newCell() {
        return cells++;
    }

    @Override
    public Evaluator evaluator(Expression expression) {
        return expressions.compile(expression);
    }

    @Override
    public Subplan subplan(Plan plan) {
        List<Step> steps = plan.steps();
        List<Fusion.Part> parts = new ArrayList<>();
        List<Expression> prefiltered = List.of();
        for (int next = 0; next < steps.size(); ) {
            Step step = steps.get(next);
            List<Step> span = span(steps.subList(next, steps.size()));
            next += span.size();
            List<Step> later = steps.subList(next, steps.size());
            PrefilterPlan prefilter = new PrefilterPlan(step, later, library);
            Operator operator;
            if (step instanceof Merge) {
                operator = new Merging(span, this);
            } else if (step instanceof Reach && span.size() > 1) {
                operator = new ReachCounting(span, this);
            } else if (step instanceof Filter filter) {
                operator = RowOperators.filter(filter, prefiltered, this);
            } else if (step instanceof MatchStep match) {
                operator = match(match, prefilter);
            } else {
                operator = operator(step, later.isEmpty() ? null : later.get(0), plan);
            }
            parts.add(new Fusion.Part(span, operator));
            prefiltered = prefilter.conjuncts();
        }
        return Fusion.subplan(slot(plan.argument()), parts, rules().allows(Rule.FUSION));
    }

    /** The first steps, as many as one operator runs. */
    private List<Step> span(List<Step> steps) {
        if (steps.get(0) instanceof Reach reach && rules().allows(Rule.FACTORIZATION)) {
            return ReachCounting.span(reach, steps.subList(1, steps.size()));
        }
        return steps.get(0) instanceof Merge ? Merging.span(steps) : steps.subList(0, 1);
    }

    private Operator operator(Step step, @Nullable Step following, Plan plan) {
        if (step instanceof RowStep row) {
            return row(row, following);
        } else if (step instanceof NestedStep nested) {
            return nested(nested, following != null || !query.results().isEmpty());
        } else if (step instanceof WriteStep write) {
            return write(write);
        }
        Pushed pushed = (Pushed) step;
        return new Pushing(pushed, subplan(plan.withSteps(pushed.original())), this);
    }

    private Operator match(MatchStep step, PrefilterPlan prefilter) {
        if (step instanceof Scan scan) {
            return new PrefilteredAccess(new Scanning(scan, this), new Prefilter(prefilter, this));
        } else if (step instanceof Seek seek) {
            return Seeking.byKeys(seek, this);
        } else if (step instanceof MatchStep.DynamicLookup lookup) {
            return new DynamicSeeking(lookup, this);
        } else if (step instanceof SeekById seek) {
            return Seeking.byId(seek, this);
        } else if (step instanceof RangeSeek seek) {
            return new PrefilteredAccess(new RangeSeeking(seek, this), new Prefilter(prefilter, this));
        } else if (step instanceof NodesIn nodes) {
            return Seeking.inList(nodes, this);
        } else if (step instanceof Expand expand) {
            return new Expanding(expand, new Prefilter(prefilter, this), this);
        } else if (step instanceof Degree degree) {
            return DegreeCounting.of(degree, this);
        } else if (step instanceof Ends ends) {
            return new ProjectingEnds(ends, this);
        } else if (step instanceof Repeat repeat) {
            return new Repeating(repeat, this);
        } else if (step instanceof Reach reach) {
            return new Reaching(reach, this);
        }
        return new ShortestPaths((Shortest) step, this);
    }

    private Operator row(RowStep step, @Nullable Step following) {
        if (step instanceof Project project) {
            return Projecting.of(project, this);
        } else if (step instanceof Unwind unwind) {
            return RowOperators.unwind(unwind, this);
        } else if (step instanceof Distinct distinct) {
            return new Deduplicating(distinct, this);
        } else if (step instanceof Aggregate aggregate) {
            return new Aggregating(aggregate, this);
        } else if (step instanceof Sort sort) {
            return new Sorting(sort, following instanceof Slice slice ? slice : null, this);
        } else if (step instanceof Slice slice) {
            return new Slicing(slice, this);
        } else if (step instanceof Call call) {
            return new Calling(call, this);
        } else if (step instanceof LoadCsv load) {
            return new CsvLoading(load, this);
        }
        return new Buffering();
    }

    private Operator nested(NestedStep step, boolean rowsAreRead) {
        if (step instanceof Apply apply) {
            boolean filters = apply.join() == Join.SEMI || apply.join() == Join.ANTI;
            return filters ? SubqueryOperators.semiJoin(apply, this) : Applying.of(apply, this);
        } else if (step instanceof HashJoin join) {
            return new HashJoining(join, this);
        } else if (step instanceof NestedStep.FactorizedCount count) {
            return new Counting(count, this);
        } else if (step instanceof Rollup rollup) {
            return SubqueryOperators.rollup(rollup, this);
        } else if (step instanceof Union union) {
            return SubqueryOperators.union(union, this);
        }
        return new Transacting((Transactions) step, rowsAreRead, this);
    }

    private Operator write(WriteStep step) {
        if (step instanceof Create create) {
            return new Creating(create, this);
        } else if (step instanceof Update update) {
            return new Assigning(update, this);
        }
        return new Deleting((Delete) step, this);
    }
}
