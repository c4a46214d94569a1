package org.ontograph.commands;

import java.util.List;
import java.util.stream.Stream;
import org.ontograph.commands.schema.SchemaCommands;
import org.ontograph.commands.schema.SchemaListings;
import org.ontograph.commands.server.Databases;
import org.ontograph.commands.server.PartBuilding;
import org.ontograph.commands.server.Roles;
import org.ontograph.commands.server.RoutineListings;
import org.ontograph.commands.server.ServerProcedures;
import org.ontograph.commands.server.Settings;
import org.ontograph.commands.transaction.TransactionCommands;
import org.ontograph.commands.transaction.TransactionMetadata;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.search.Search;

/** The commands and procedures of this module, for the engine's library. */
public final class Commands {
    private Commands() {}

    public static List<Procedure> procedures() {
        return Stream.of(
                        ServerProcedures.all(),
                        Settings.procedures(),
                        TransactionMetadata.procedures(),
                        List.of(CallFailures.reportedAsFailedCalls(RoutineListings.help()), PartBuilding.procedure()))
                .flatMap(List::stream)
                .toList();
    }

    /** The procedure that carries out a command, given the values of its {@link Command#arguments}. */
    public static Procedure of(Command command) {
        if (command instanceof Command.ShowTransactions show) {
            return TransactionCommands.show(show);
        }
        if (command instanceof Command.TerminateTransactions) {
            return TransactionCommands.terminate();
        }
        if (command instanceof Command.SearchIndex search) {
            return Search.of(search);
        }
        if (command instanceof Command.CreateIndex create) {
            return SchemaCommands.of(create);
        }
        if (command instanceof Command.DropIndex drop) {
            return SchemaCommands.of(drop);
        }
        if (command instanceof Command.CreateConstraint create) {
            return SchemaCommands.of(create);
        }
        if (command instanceof Command.DropConstraint drop) {
            return SchemaCommands.of(drop);
        }
        if (command instanceof Command.ShowIndexes show) {
            return SchemaListings.of(show);
        }
        if (command instanceof Command.ShowConstraints show) {
            return SchemaListings.of(show);
        }
        if (command instanceof Command.CreateDatabase create) {
            return Databases.of(create);
        }
        if (command instanceof Command.DropDatabase drop) {
            return Databases.of(drop);
        }
        if (command instanceof Command.ShowDatabases show) {
            return Databases.of(show);
        }
        if (command instanceof Command.ShowCurrentUser show) {
            return Roles.of(show);
        }
        if (command instanceof Command.ShowUsers show) {
            return Roles.of(show);
        }
        if (command instanceof Command.ShowRoles show) {
            return Roles.of(show);
        }
        if (command instanceof Command.ShowSettings show) {
            return Settings.of(show);
        }
        if (command instanceof Command.ShowProcedures show) {
            return RoutineListings.show(show);
        }
        if (command instanceof Command.ShowFunctions show) {
            return RoutineListings.show(show);
        }
        throw Status.UNSUPPORTED_ADMINISTRATION_COMMAND.exception("Unsupported administration command");
    }
}
