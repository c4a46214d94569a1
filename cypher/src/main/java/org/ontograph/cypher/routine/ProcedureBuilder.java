package org.ontograph.cypher.routine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** Declares a procedure in the order of its signature: parameters, columns, and last the body. */
public final class ProcedureBuilder {
    private final Procedure.Mode mode;
    private final String name;
    private final String description;
    private final List<Field> parameters = new ArrayList<>();
    private final List<Field> columns = new ArrayList<>();

    /** The body of a procedure that has no columns. */
    @FunctionalInterface
    public interface Action {
        void run(Value[] arguments, QueryContext context);
    }

    private ProcedureBuilder(Procedure.Mode mode, String name, String description) {
        this.mode = mode;
        this.name = name;
        this.description = description;
    }

    public static ProcedureBuilder procedure(Procedure.Mode mode, String name, String description) {
        return new ProcedureBuilder(mode, name, description);
    }

    public static ProcedureBuilder reading(String name, String description) {
        return procedure(Procedure.Mode.READ, name, description);
    }

    public static ProcedureBuilder writing(String name, String description) {
        return procedure(Procedure.Mode.WRITE, name, description);
    }

    public ProcedureBuilder takes(String parameter, CypherType type) {
        parameters.add(new Field(parameter, type));
        return this;
    }

    public ProcedureBuilder takes(String parameter, CypherType type, Value defaultValue) {
        parameters.add(new Field(parameter, type, defaultValue));
        return this;
    }

    /** Adds columns that share a type. */
    public ProcedureBuilder yields(CypherType type, String... names) {
        for (String column : names) {
            columns.add(new Field(column, type));
        }
        return this;
    }

    public Procedure perRow(Procedure.PerRow body) {
        return build(body);
    }

    /** For a body that changes its first argument, an entity or a list of them: those of a batch are locked at once. */
    public Procedure changing(Procedure.PerRow body) {
        return batched((rows, context) -> {
            context.graph()
                    .lock(rows.stream()
                            .flatMap(row ->
                                    row[0] instanceof ListValue list ? list.elements().stream() : Stream.of(row[0]))
                            .filter(EntityValue.class::isInstance)
                            .map(EntityValue.class::cast)
                            .toList());
            return rows.stream().map(row -> body.call(row, context)).toList();
        });
    }

    public Procedure batched(Procedure.Batched body) {
        return build(body);
    }

    public Procedure lazy(Procedure.Lazy body) {
        return build(body);
    }

    public Procedure stepwise(Procedure.Stepwise body) {
        return build(body);
    }

    public Procedure does(Action action) {
        return perRow((arguments, context) -> {
            action.run(arguments, context);
            return List.of();
        });
    }

    private Procedure build(Procedure.Body body) {
        return new Procedure(name, description, mode, List.copyOf(parameters), List.copyOf(columns), body);
    }
}
