package org.ontograph.cypher.function;

import java.util.List;
import org.ontograph.cypher.function.aggregate.AggregateFunction;
import org.ontograph.cypher.function.declare.FunctionsBuilder;
import org.ontograph.cypher.function.number.LogarithmicFunction;
import org.ontograph.cypher.function.number.NumericFunction;
import org.ontograph.cypher.function.number.SpatialFunction;
import org.ontograph.cypher.function.number.TrigonometricFunction;
import org.ontograph.cypher.function.number.VectorFunction;
import org.ontograph.cypher.function.temporal.DurationFunction;
import org.ontograph.cypher.function.temporal.EpochFunction;
import org.ontograph.cypher.function.temporal.FormatFunction;
import org.ontograph.cypher.function.temporal.InstantFunction;
import org.ontograph.cypher.routine.CypherFunction;

/** The functions and aggregates that are part of the language. */
public final class BuiltIns {
    private BuiltIns() {}

    public static List<CypherFunction> all() {
        return FunctionAliases.addedTo(new FunctionsBuilder((function, failure) -> failure)
                .add("Aggregating", AggregateFunction.values())
                .add("List", ListFunction.values())
                .add("List", CollectionFunction.values())
                .add("Logarithmic", LogarithmicFunction.values())
                .add("Numeric", NumericFunction.values())
                .add("Predicate", PredicateFunction.values())
                .add("Scalar", ScalarFunction.values())
                .add("Spatial", SpatialFunction.values())
                .add("String", StringFunction.values())
                .add("Temporal", InstantFunction.all())
                .add("Temporal", DurationFunction.values())
                .add("Temporal", EpochFunction.values())
                .add("Temporal", FormatFunction.values())
                .add("Trigonometric", TrigonometricFunction.values())
                .add("Scalar", UuidFunction.values())
                .add("Vector", VectorFunction.values())
                .build());
    }
}
