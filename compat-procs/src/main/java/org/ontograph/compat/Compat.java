package org.ontograph.compat;

import java.util.List;
import java.util.stream.Stream;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.json.JsonExport;
import org.ontograph.compat.json.JsonLoading;
import org.ontograph.compat.meta.Censuses;
import org.ontograph.compat.meta.MetaProcedures;
import org.ontograph.compat.meta.PropertyProcedures;
import org.ontograph.compat.nested.DynamicProcedures;
import org.ontograph.compat.nested.PeriodicProcedures;
import org.ontograph.compat.nested.RenameProcedures;
import org.ontograph.compat.path.ExpandProcedures;
import org.ontograph.compat.path.NeighbourProcedures;
import org.ontograph.compat.path.PathFindingProcedures;
import org.ontograph.compat.schema.ApocSchema;
import org.ontograph.compat.schema.IndexProcedures;
import org.ontograph.compat.schema.TokenProcedures;
import org.ontograph.compat.utility.PathTrees;
import org.ontograph.compat.utility.UtilityProcedures;
import org.ontograph.compat.utility.VirtualProcedures;
import org.ontograph.compat.write.AtomicProcedures;
import org.ontograph.compat.write.CloneProcedures;
import org.ontograph.compat.write.CreateProcedures;
import org.ontograph.compat.write.MergeProcedures;
import org.ontograph.compat.write.NodeProcedures;
import org.ontograph.compat.write.RelationshipRefactorings;
import org.ontograph.cypher.routine.Procedure;

/** The procedures of this module, for the engine's library. */
public final class Compat {
    private Compat() {}

    public static List<Procedure> procedures() {
        Censuses censuses = new Censuses();
        return Stream.of(
                        CreateProcedures.all(),
                        MergeProcedures.all(),
                        NodeProcedures.all(),
                        RelationshipRefactorings.all(),
                        CloneProcedures.all(),
                        AtomicProcedures.all(),
                        ExpandProcedures.all(),
                        NeighbourProcedures.all(),
                        PathFindingProcedures.all(),
                        DynamicProcedures.all(),
                        PeriodicProcedures.all(),
                        UtilityProcedures.all(),
                        VirtualProcedures.all(),
                        PathTrees.all(),
                        RenameProcedures.all(),
                        new MetaProcedures(censuses).all(),
                        PropertyProcedures.all(),
                        ApocSchema.all(),
                        IndexProcedures.all(),
                        TokenProcedures.all(),
                        JsonLoading.all(),
                        JsonExport.all())
                .flatMap(List::stream)
                .map(each -> each.name().startsWith("apoc.") ? CallFailures.reportedAsFailedCalls(each) : each)
                .toList();
    }
}
