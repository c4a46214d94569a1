package org.ontograph.compat;

import java.util.List;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;

/** The procedures and commands of this module, for the engine's library. */
public final class Compat {
    private Compat() {}

    public static List<Procedure> procedures() {
        return List.of();
    }

    /** The procedure that carries out a command, given the values of its {@link Command#arguments}. */
    public static Procedure command(Command command) {
        throw Status.UNSUPPORTED_ADMINISTRATION_COMMAND.exception("Unsupported administration command");
    }
}
