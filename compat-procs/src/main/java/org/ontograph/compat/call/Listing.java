package org.ontograph.compat.call;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.Value;

/** Declares a SHOW command: its columns in order, of which a command without YIELD has only the brief ones. */
public final class Listing {
    private final String name;
    private final boolean everyColumn;
    private final List<Field> parameters = new ArrayList<>();
    private final List<Field> columns = new ArrayList<>();

    public Listing(String name, Command.Show command) {
        this.name = name;
        this.everyColumn = command.verbose();
    }

    public Listing takes(String parameter, CypherType type) {
        parameters.add(new Field(parameter, type));
        return this;
    }

    public Listing brief(CypherType type, String... names) {
        Arrays.stream(names).forEach(column -> columns.add(new Field(column, type)));
        return this;
    }

    public Listing verbose(CypherType type, String... names) {
        return everyColumn ? brief(type, names) : this;
    }

    public Procedure lists(BiFunction<Value[], QueryContext, Stream<Fields>> rows) {
        Procedure.PerRow body = (arguments, context) ->
                rows.apply(arguments, context).map(row -> row.toRow(columns)).toList();
        return new Procedure(name, name, Procedure.Mode.READ, List.copyOf(parameters), List.copyOf(columns), body);
    }
}
