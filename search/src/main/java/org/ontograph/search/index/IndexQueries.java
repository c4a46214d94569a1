package org.ontograph.search.index;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.Tables;

/** What the procedures that query an index share. The index's name is their first argument. */
public final class IndexQueries {
    /** Runs the searches of many rows on one index. */
    @FunctionalInterface
    public interface Searches {
        /** @param wanted how many of each search's hits are enough */
        List<Hits> run(SearchIndex index, List<Value[]> calls, int wanted, QueryContext context);
    }

    private IndexQueries() {}

    /** Starts the declaration of {@code <namespace>.queryNodes} or {@code <namespace>.queryRelationships}. */
    public static ProcedureBuilder declare(String namespace, Entity entity, String description) {
        boolean nodes = entity == Entity.NODE;
        return ProcedureBuilder.reading(
                        namespace + (nodes ? ".queryNodes" : ".queryRelationships"),
                        "Gives the " + Tables.nameOf(entity) + "s " + description)
                .takes("indexName", CypherType.Simple.STRING)
                .yields(nodes ? CypherType.Simple.NODE : CypherType.Simple.RELATIONSHIP, Tables.nameOf(entity))
                .yields(CypherType.Simple.FLOAT, "score");
    }

    /** A body that hands each run of rows with the same index name to {@code searches}. */
    public static Procedure.Ranked body(IndexKind kind, Entity entity, Searches searches) {
        return (calls, wanted, context) -> {
            GraphSession session = context.service(GraphSession.class);
            List<List<Value[]>> results = new ArrayList<>();
            CallBatches.forEach(calls, call -> call[0], (name, run) -> {
                SearchIndex index = SearchIndex.find(session, kind, name).on(entity);
                List<Hits> found = searches.run(index, run, wanted, context).stream()
                        .map(hits -> hits.first(wanted, id -> true))
                        .toList();
                context.guard()
                        .require(found.stream().mapToLong(Hits::bytesAsRows).sum());
                results.addAll(index.rows(found));
            });
            return results;
        };
    }
}
