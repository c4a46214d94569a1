package org.ontograph.search.vector;

import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.index.CallBatches;
import org.ontograph.search.index.Hits;
import org.ontograph.search.index.IndexQueries;
import org.ontograph.search.index.SearchArguments;
import org.ontograph.search.index.SearchFilter;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.store.GraphSession;

/** The procedures that create and query vector indexes. */
public final class VectorProcedures {
    private static final String K = "numberOfNearestNeighbours";

    private VectorProcedures() {}

    public static List<Procedure> all() {
        List<Procedure> procedures = new ArrayList<>();
        for (Entity entity : Entity.values()) {
            procedures.add(IndexQueries.declare("db.index.vector", entity, "nearest to a vector, best first.")
                    .takes(K, INTEGER)
                    .takes("query", ANY)
                    .batched(IndexQueries.body(IndexKind.VECTOR, entity, VectorProcedures::search)));
            procedures.add(IndexQueries.declare(
                            "ontograph.vector", entity, "nearest to a vector of those that a filter accepts.")
                    .takes(K, INTEGER)
                    .takes("query", ANY)
                    .takes("filter", ANY)
                    .takes("parameters", MAP, MapValue.EMPTY)
                    .batched(IndexQueries.body(IndexKind.VECTOR, entity, VectorProcedures::searchFiltered)));
        }
        procedures.add(ProcedureBuilder.procedure(
                        Procedure.Mode.SCHEMA, "db.index.vector.createNodeIndex", "Creates a vector index on nodes.")
                .takes("indexName", STRING)
                .takes("label", STRING)
                .takes("propertyKey", STRING)
                .takes("vectorDimension", INTEGER)
                .takes("vectorSimilarityFunction", STRING)
                .does(VectorProcedures::create));
        return procedures;
    }

    /** A LIMIT does not lower k, since a caller raises k to get a higher recall. */
    private static List<Hits> search(SearchIndex index, List<Value[]> calls, int wanted, QueryContext context) {
        return new VectorSearch(index).find(queries(calls), null);
    }

    /** Rows that follow each other with the same filter evaluate it once. */
    private static List<Hits> searchFiltered(SearchIndex index, List<Value[]> calls, int wanted, QueryContext context) {
        List<Hits> hits = new ArrayList<>();
        CallBatches.forEach(
                calls,
                call -> new SearchFilter(call[3], call[4]),
                (filter, run) -> hits.addAll(new VectorSearch(index).find(queries(run), filter.among(index, context))));
        return hits;
    }

    private static List<VectorSearch.Nearest> queries(List<Value[]> calls) {
        return calls.stream()
                .map(call -> new VectorSearch.Nearest(
                        Vectors.ofQuery(call[2], "query"), SearchArguments.count(call[1], K, 1)))
                .toList();
    }

    private static void create(Value[] arguments, QueryContext context) {
        MapValue config =
                new MapValue(Map.of(VectorConfig.DIMENSIONS, arguments[3], VectorConfig.SIMILARITY, arguments[4]));
        try {
            context.service(GraphSession.class)
                    .schema()
                    .createIndex(
                            IndexKind.VECTOR,
                            SearchArguments.text(arguments[0], "indexName"),
                            false,
                            Entity.NODE,
                            List.of(SearchArguments.text(arguments[1], "label")),
                            List.of(SearchArguments.text(arguments[2], "propertyKey")),
                            VectorConfig.of(config));
        } catch (CypherException e) {
            boolean refused =
                    e.status() == Status.EXECUTION_FAILED || e.status().code().contains(".Schema.");
            throw refused ? Status.PROCEDURE_CALL_FAILED.exception(e.getMessage(), e) : e;
        }
    }
}
