package org.ontograph.cypher.routine;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Command;

/** The functions, procedures and commands that statements can use. */
public final class Library {
    private final Map<String, CypherFunction> functions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Procedure> procedures = new TreeMap<>();
    private final Function<Command, Procedure> commands;

    /** @param commands gives the procedure that carries out a command; it is called with {@link Command#arguments} */
    public Library(List<CypherFunction> functions, List<Procedure> procedures, Function<Command, Procedure> commands) {
        functions.forEach(function -> this.functions.put(function.name(), function));
        procedures.forEach(procedure -> this.procedures.put(procedure.name(), procedure));
        this.commands = commands;
    }

    public @Nullable CypherFunction function(String name) {
        return functions.get(name);
    }

    public @Nullable Procedure procedure(String name) {
        return procedures.get(name);
    }

    public Procedure command(Command command) {
        return commands.apply(command);
    }

    public Collection<CypherFunction> functions() {
        return Collections.unmodifiableCollection(functions.values());
    }

    public Collection<Procedure> procedures() {
        return Collections.unmodifiableCollection(procedures.values());
    }
}
