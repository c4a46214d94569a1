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
            if (field == null) {
                text.append("\\N");
            } else {
                escape(field);
            }
            text.append('\t');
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

    private void escape(String field) {
        for (int i = 0; i < field.length(); i++) {
            char next = field.charAt(i);
            switch (next) {
                case '\\' -> text.append("\\\\");
                case '\t' -> text.append("\\t");
                case '\n' -> text.append("\\n");
                case '\r' -> text.append("\\r");
                default -> text.append(next);
            }
        }
    }
}
