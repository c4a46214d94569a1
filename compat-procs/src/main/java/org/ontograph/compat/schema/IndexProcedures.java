package org.ontograph.compat.schema;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.NearestNames;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;

/**
 * The procedures that wait for indexes or refresh their statistics. An index is complete when its command returns, and
 * statistics follow the data by themselves, so all that is left to do is to check a name.
 */
public final class IndexProcedures {
    private static final Value DEFAULT_SECONDS = new IntegerValue(300);

    private IndexProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                reading("db.clearQueryCaches", "Drops the plans that this connection keeps.")
                        .yields(STRING, "value")
                        .perRow((arguments, context) -> Rows.one(new StringValue(
                                "Query caches successfully cleared of " + context.forgetStatements() + " queries."))),
                reading("db.awaitIndex", "Returns once an index is online, which it always is.")
                        .takes("indexName", STRING)
                        .takes("timeOutSeconds", INTEGER, DEFAULT_SECONDS)
                        .does(IndexProcedures::requireIndex),
                reading("db.awaitIndexes", "Returns once all indexes are online, which they always are.")
                        .takes("timeOutSeconds", INTEGER, DEFAULT_SECONDS)
                        .does((arguments, context) -> {}),
                reading("db.resampleIndex", "Checks that an index exists; its statistics follow the data.")
                        .takes("indexName", STRING)
                        .does(IndexProcedures::requireIndex),
                reading("db.resampleOutdatedIndexes", "Has no effect: statistics follow the data.")
                        .does((arguments, context) -> {}),
                reading("db.prepareForReplanning", "Has no effect: plans follow the schema and the statistics.")
                        .takes("timeOutSeconds", INTEGER, DEFAULT_SECONDS)
                        .does((arguments, context) -> {}));
    }

    private static void requireIndex(Value[] arguments, QueryContext context) {
        String name = Read.string(arguments[0], "indexName");
        GraphCatalog catalog = context.service(GraphSession.class).catalog();
        if (catalog.index(name).isEmpty()) {
            throw Status.INDEX_NOT_FOUND.exception("No such index '" + name + "'."
                    + NearestNames.suggestion(
                            name,
                            catalog.indexes().stream()
                                    .map(IndexDefinition::name)
                                    .toList()));
        }
    }
}
