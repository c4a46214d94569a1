package org.ontograph.compat.transaction;

import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.ontograph.compat.call.Fields;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueReader;
import org.ontograph.packstream.ValueWriter;
import org.ontograph.store.sql.Sql;

/**
 * What a listener knows of one role's transactions and PostgreSQL does not, such as whole statements and metadata. It
 * reaches the engine as a setting of the transaction that asks.
 */
public final class ListenerTransactions {
    public static final String SETTING = "ontograph.listener_transactions";

    /** By the process id of each transaction's backend, its values for columns of SHOW TRANSACTIONS. */
    private final Map<String, Value> columns;

    public ListenerTransactions() {
        this(new HashMap<>());
    }

    private ListenerTransactions(Map<String, Value> columns) {
        this.columns = columns;
    }

    public void add(
            int processId,
            String database,
            String connectionId,
            String clientAddress,
            String statement,
            MapValue metadata) {
        Fields known = new Fields()
                .put("database", database)
                .put("connectionId", connectionId)
                .put("clientAddress", clientAddress)
                .put("currentQuery", statement)
                .put("metaData", metadata);
        columns.put(Integer.toString(processId), known.toMap());
    }

    public String encode() {
        PackWriter out = new PackWriter();
        new ValueWriter(out, Dialect.BOLT_5).write(new MapValue(columns));
        return Base64.getEncoder().encodeToString(out.toByteArray());
    }

    static ListenerTransactions read(Sql sql) {
        byte[] encoded = sql.one(
                "SELECT decode(coalesce(current_setting(?, true), ''), 'base64')", row -> row.getBytes(1), SETTING);
        return encoded.length == 0
                ? new ListenerTransactions()
                : new ListenerTransactions(new ValueReader(new PackReader(encoded), Dialect.BOLT_5, Long.MAX_VALUE)
                        .readMap()
                        .entries());
    }

    Fields complete(int processId, Fields row) {
        if (columns.get(Integer.toString(processId)) instanceof MapValue known) {
            known.entries().forEach(row::put);
        }
        return row;
    }
}
