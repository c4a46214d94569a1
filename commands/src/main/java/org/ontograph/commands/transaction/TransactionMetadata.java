package org.ontograph.commands.transaction;

import static org.ontograph.cypher.routine.ProcedureBuilder.procedure;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;

import java.util.List;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.GraphSession;
import org.ontograph.store.sql.Sql;

/** A transaction's own metadata: what a statement has set, or else what its client gave the listener. */
public final class TransactionMetadata {
    public static final String GET = "tx.getMetaData";
    public static final String SET = "tx.setMetaData";

    private static final String SETTING = "ontograph.transaction_metadata";
    private static final int MAX_CHARACTERS = 2048;

    private TransactionMetadata() {}

    public static List<Procedure> procedures() {
        return List.of(
                procedure(Procedure.Mode.DBMS, GET, "Gives the transaction's metadata.")
                        .yields(MAP, "metadata")
                        .perRow((arguments, context) -> Rows.one(get(sql(context)))),
                procedure(Procedure.Mode.DBMS, SET, "Replaces the transaction's metadata.")
                        .takes("data", MAP)
                        .does((arguments, context) -> set(arguments[0], sql(context))));
    }

    private static MapValue get(Sql sql) {
        return MapSettings.read(SETTING, sql).orElseGet(() -> ListenerTransactions.read(sql)
                .metadata(sql.one("SELECT pg_backend_pid()", row -> row.getInt(1))));
    }

    private static void set(Value data, Sql sql) {
        if (ValueText.literal(data).length() > MAX_CHARACTERS) {
            throw Status.ARGUMENT_ERROR.exception(
                    "A transaction's metadata may have at most " + MAX_CHARACTERS + " characters.");
        }
        sql.strings(
                "SELECT set_config(?, ?, true)", SETTING, MapSettings.encode(Read.as(MapValue.class, data, "data")));
    }

    private static Sql sql(QueryContext context) {
        return context.service(GraphSession.class).sql();
    }
}
