package org.ontograph.compat;

import java.util.List;
import java.util.stream.Stream;
import org.ontograph.compat.admin.Databases;
import org.ontograph.compat.admin.PartBuilding;
import org.ontograph.compat.admin.Roles;
import org.ontograph.compat.admin.RoutineListings;
import org.ontograph.compat.admin.ServerProcedures;
import org.ontograph.compat.admin.Settings;
import org.ontograph.compat.agent.AgentProcedures;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.json.JsonExport;
import org.ontograph.compat.json.JsonLoading;
import org.ontograph.compat.meta.Censuses;
import org.ontograph.compat.meta.MetaProcedures;
import org.ontograph.compat.meta.PropertyProcedures;
import org.ontograph.compat.nested.DynamicProcedures;
import org.ontograph.compat.nested.PeriodicProcedures;
import org.ontograph.compat.nested.Renaming;
import org.ontograph.compat.path.Expanders;
import org.ontograph.compat.path.Neighbours;
import org.ontograph.compat.path.Routes;
import org.ontograph.compat.schema.ApocSchema;
import org.ontograph.compat.schema.IndexUpkeep;
import org.ontograph.compat.schema.SchemaCommands;
import org.ontograph.compat.schema.SchemaListings;
import org.ontograph.compat.schema.TokenProcedures;
import org.ontograph.compat.transaction.TransactionCommands;
import org.ontograph.compat.transaction.TransactionMetadata;
import org.ontograph.compat.utility.PathTrees;
import org.ontograph.compat.utility.UtilityProcedures;
import org.ontograph.compat.utility.VirtualProcedures;
import org.ontograph.compat.write.AtomicProcedures;
import org.ontograph.compat.write.Cloning;
import org.ontograph.compat.write.CreateProcedures;
import org.ontograph.compat.write.MergeProcedures;
import org.ontograph.compat.write.NodeProcedures;
import org.ontograph.compat.write.Rewiring;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.search.Search;

/** The procedures and commands of this module, for the engine's library. */
public final class Compat {
    private Compat() {}

    public static List<Procedure> procedures() {
        Censuses censuses = new Censuses();
        return Stream.of(
                        CreateProcedures.all(),
                        MergeProcedures.all(),
                        NodeProcedures.all(),
                        Rewiring.all(),
                        Cloning.all(),
                        AtomicProcedures.all(),
                        Expanders.all(),
                        Neighbours.all(),
                        Routes.all(),
                        DynamicProcedures.all(),
                        PeriodicProcedures.all(),
                        UtilityProcedures.all(),
                        VirtualProcedures.all(),
                        PathTrees.all(),
                        Renaming.all(),
                        new MetaProcedures(censuses).all(),
                        PropertyProcedures.all(),
                        ApocSchema.all(),
                        IndexUpkeep.all(),
                        TokenProcedures.all(),
                        JsonLoading.all(),
                        JsonExport.all(),
                        ServerProcedures.all(),
                        Settings.procedures(),
                        TransactionMetadata.procedures(),
                        AgentProcedures.all(),
                        List.of(RoutineListings.help(), PartBuilding.procedure()))
                .flatMap(List::stream)
                .map(each -> each.name().startsWith("apoc.") ? CallFailures.reportedAsFailedCalls(each) : each)
                .toList();
    }

    /** The procedure that carries out a command, given the values of its {@link Command#arguments}. */
    public static Procedure command(Command command) {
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
