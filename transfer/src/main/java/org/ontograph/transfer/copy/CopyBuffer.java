package org.ontograph.transfer.copy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlErrors;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Rows that wait to be copied into one table, in COPY's text format. */
final class CopyBuffer {
    private static final int FULL = 4 << 20;

    private final Connection connection;
    private final Sql sql;
    private final String table;
    private final String columns;
    private final StringBuilder text = new StringBuilder();

    CopyBuffer(Connection connection, Sql sql, String table, String columns) {
        this.connection = connection;
        this.sql = sql;
        this.table = table;
        this.columns = columns;
    }

    void add(@Nullable String... fields) {
        for (String field : fields) {
            text.append(field == null ? "\\N" : escape(field)).append('\t');
        }
        text.setCharAt(text.length() - 1, '\n');
    }

    boolean isFull() {
        return text.length() >= FULL;
    }

    /** COPY refuses a table with row-level security, which the float lists have for every role but their owner. */
    void flush() {
        if (text.isEmpty()) {
            return;
        }
        if (sql.one("SELECT row_security_active(?::text)", row -> row.getBoolean(1), table)) {
            String staged = "pg_temp.import_" + table.substring(table.lastIndexOf('.') + 1);
            sql.update("CREATE TEMPORARY TABLE IF NOT EXISTS %s ON COMMIT DROP AS SELECT %s FROM %s WITH NO DATA"
                    .formatted(staged, columns, table));
            copyInto(staged);
            sql.update("INSERT INTO %s (%s) TABLE %s".formatted(table, columns, staged));
            sql.update("TRUNCATE " + staged);
        } else {
            copyInto(table);
        }
    }

    private void copyInto(String target) {
        byte[] bytes = text.toString().getBytes(UTF_8);
        text.setLength(0);
        try {
            CopyIn copy = connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("COPY %s (%s) FROM STDIN".formatted(target, columns));
            copy.writeToCopy(bytes, 0, bytes.length);
            copy.endCopy();
        } catch (SQLException failure) {
            throw SqlErrors.translate(failure);
        }
    }

    private static String escape(String field) {
        return field.replace("\\", "\\\\")
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}
