package org.ontograph.cypher.function.aggregate;

import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

public enum AggregateFunction implements FunctionDefinition.OfAggregate {
    AVG(
            "avg(input :: INTEGER | FLOAT | DURATION) :: INTEGER | FLOAT | DURATION",
            "The mean of numbers or of durations."),
    COLLECT("collect(input :: ANY) :: LIST<ANY>", "The values that are not null, as a list."),
    COUNT("count(input :: ANY) :: INTEGER", "The number of values that are not null, or of rows for count(*)."),
    MAX("max(input :: ANY) :: ANY", "The value that ORDER BY puts last, nulls aside."),
    MIN("min(input :: ANY) :: ANY", "The value that ORDER BY puts first."),
    PERCENTILE_CONT(
            "percentileCont(input :: FLOAT, percentile :: FLOAT) :: FLOAT",
            "The value at a percentile from 0 to 1, interpolated between its neighbours."),
    PERCENTILE_DISC(
            "percentileDisc(input :: NUMBER, percentile :: FLOAT) :: NUMBER",
            "The least value that reaches a percentile from 0 to 1."),
    STDEV("stdev(input :: FLOAT) :: FLOAT", "The standard deviation of a sample."),
    STDEVP("stdevp(input :: FLOAT) :: FLOAT", "The standard deviation of a whole population."),
    SUM(
            "sum(input :: INTEGER | FLOAT | DURATION) :: INTEGER | FLOAT | DURATION",
            "The total of numbers or of durations.");

    private final FunctionDeclaration declaration;

    AggregateFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public CypherFunction.Accumulator start(QueryContext context) {
        return switch (this) {
            case AVG -> new AverageAccumulator();
            case COLLECT -> new CollectAccumulator(context.guard());
            case COUNT -> new CountAccumulator();
            case MAX -> new MinMaxAccumulator(1);
            case MIN -> new MinMaxAccumulator(-1);
            case PERCENTILE_CONT -> new PercentileAccumulator(true, context.guard());
            case PERCENTILE_DISC -> new PercentileAccumulator(false, context.guard());
            case STDEV -> new DeviationAccumulator(true);
            case STDEVP -> new DeviationAccumulator(false);
            case SUM -> new SumAccumulator();
        };
    }

    static NumberValue number(Value value) {
        if (value instanceof NumberValue number) {
            return number;
        }
        throw Types.mismatch("a number to aggregate", value);
    }
}
