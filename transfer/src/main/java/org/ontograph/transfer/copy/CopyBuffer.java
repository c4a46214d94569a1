package org.ontograph.transfer.copy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.sql.SqlErrors;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Rows that wait to be copied into one table, in COPY's text format. */
final class CopyBuffer {
    private static final int FULL = 4 << 20;

    private final Connection connection;
    private final String target;
    private final StringBuilder text = new StringBuilder();

    /** @param target a table with its columns, as SQL */
    CopyBuffer(Connection connection, String target) {
        this.connection = connection;
        this.target = target;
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

    void flush() {
        if (!text.isEmpty()) {
            byte[] bytes = text.toString().getBytes(UTF_8);
            text.setLength(0);
            try {
                CopyIn copy =
                        connection.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY " + target + " FROM STDIN");
                copy.writeToCopy(bytes, 0, bytes.length);
                copy.endCopy();
            } catch (SQLException failure) {
                throw SqlErrors.translate(failure);
            }
        }
    }

    private static String escape(String field) {
        return field.replace("\\", "\\\\")
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}
