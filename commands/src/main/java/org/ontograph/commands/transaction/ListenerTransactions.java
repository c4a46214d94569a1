package org.ontograph.commands.transaction;

import java.util.HashMap;
import java.util.Map;
import org.ontograph.compat.call.Fields;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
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
        return MapSettings.encode(new MapValue(columns));
    }

    static ListenerTransactions read(Sql sql) {
        return new ListenerTransactions(
                MapSettings.read(SETTING, sql).orElse(MapValue.EMPTY).entries());
    }

    MapValue metadata(int processId) {
        return columns.get(Integer.toString(processId)) instanceof MapValue known
                ? (MapValue) known.get("metaData")
                : MapValue.EMPTY;
    }

    Fields complete(int processId, Fields row) {
        if (columns.get(Integer.toString(processId)) instanceof MapValue known) {
            known.entries().forEach(row::put);
        }
        return row;
    }
}
