package org.ontograph.cypher.plan;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.routine.Procedure;

/** A step that computes, drops, orders or multiplies rows. */
public sealed interface RowStep extends Step {
    record Binding(String variable, Expression value) {}

    record Filter(Expression condition) implements RowStep {
        @Override
        public List<Expression> expressions() {
            return List.of(condition);
        }
    }

    /** Adds variables to each row. A function that takes batches gets them when it is a binding's whole value. */
    record Project(List<Binding> bindings) implements RowStep {
        @Override
        public List<Expression> expressions() {
            return bindings.stream().map(Binding::value).toList();
        }

        @Override
        public List<String> binds() {
            return bindings.stream().map(Binding::variable).toList();
        }
    }

    /** Takes all its input before a row goes on, so that no step after it runs beside one before it. */
    record Eager() implements RowStep {
        @Override
        public List<Expression> expressions() {
            return List.of();
        }
    }

    record Unwind(Expression list, String variable) implements RowStep {
        @Override
        public List<Expression> expressions() {
            return List.of(list);
        }

        @Override
        public List<String> binds() {
            return List.of(variable);
        }
    }

    record Aggregation(String variable, FunctionCall call) {}

    /** Gives a row for each group, and one even for no rows when there are no keys. Other variables are lost. */
    record Aggregate(List<String> keys, List<Aggregation> aggregations) implements RowStep {
        @Override
        public List<Expression> expressions() {
            return Stream.<Expression>concat(
                            keys.stream().map(Variable::new),
                            aggregations.stream().map(Aggregation::call))
                    .toList();
        }

        @Override
        public List<String> binds() {
            return aggregations.stream().map(Aggregation::variable).toList();
        }
    }

    /** Keeps the first row of each group. */
    record Distinct(List<String> keys) implements RowStep {
        @Override
        public List<Expression> expressions() {
            return keys.stream().<Expression>map(Variable::new).toList();
        }
    }

    record Order(String variable, boolean descending) {}

    /** Rows that tie keep their order. */
    record Sort(List<Order> orders) implements RowStep {
        @Override
        public List<Expression> expressions() {
            return orders.stream()
                    .<Expression>map(order -> new Variable(order.variable()))
                    .toList();
        }
    }

    /** Neither expression reads a variable. */
    record Slice(@Nullable Expression skip, @Nullable Expression limit) implements RowStep {
        @Override
        public List<Expression> expressions() {
            return Stream.of(skip, limit).filter(Objects::nonNull).toList();
        }
    }

    /** Binds each record, and what {@code file()} and {@code linenumber()} give for it. */
    record LoadCsv(Expression url, boolean withHeaders, String separator, String variable, String file, String line)
            implements RowStep {
        @Override
        public List<Expression> expressions() {
            return List.of(url);
        }

        @Override
        public List<String> binds() {
            return List.of(variable, file, line);
        }
    }

    record Yield(int column, String variable) {}

    /** @param cut a later slice, beyond which no result of a ranked procedure is seen */
    record Call(Procedure procedure, List<Expression> arguments, List<Yield> yields, @Nullable Slice cut)
            implements RowStep {
        public boolean writes() {
            return procedure.mode() == Procedure.Mode.WRITE || procedure.mode() == Procedure.Mode.SCHEMA;
        }

        @Override
        public List<Expression> expressions() {
            return arguments;
        }

        @Override
        public List<String> binds() {
            return yields.stream().map(Yield::variable).toList();
        }
    }
}
