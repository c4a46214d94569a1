package org.ontograph.pljava;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.runtime.CsvSource;
import org.ontograph.engine.Host;
import org.ontograph.engine.csv.CsvFolder;
import org.ontograph.genai.Embedder;
import org.ontograph.genai.EmbeddingCall;

/** The engine's host inside a PostgreSQL backend. */
final class BackendHost implements Host {
    private final Connection connection;
    private final PreparedStatement nothing;

    BackendHost(Connection connection) throws SQLException {
        this.connection = connection;
        try (Statement check = connection.createStatement()) {
            check.executeQuery("SELECT ontograph.require_safe_jvm()").next();
        }
        nothing = connection.prepareStatement("SELECT 1");
    }

    /** PostgreSQL acts on a cancel or a timeout only while it runs a statement. */
    @Override
    public void checkCancelled() {
        try (ResultSet row = nothing.executeQuery()) {
            row.next();
        } catch (SQLException e) {
            throw translated(e);
        }
    }

    @Override
    public <T> Optional<T> service(Class<T> type) {
        if (type == CsvSource.class) {
            return Optional.of(type.cast(new CsvFolder(this::readImportFile)));
        }
        return type == Embedder.class ? Optional.of(type.cast(EmbeddingCall.client(this::embed))) : Optional.empty();
    }

    /** The settings with the token. Only ontograph.embed, which has the installer's rights, can read them. */
    Map<String, String> embeddingSettings() {
        Map<String, String> settings = new HashMap<>();
        try (PreparedStatement query =
                        connection.prepareStatement("TABLE ontograph.setting UNION ALL TABLE ontograph.secret");
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                settings.put(rows.getString(1), rows.getString(2));
            }
        } catch (SQLException e) {
            throw translated(e);
        }
        return settings;
    }

    private byte[] embed(String request) {
        try (PreparedStatement call = connection.prepareStatement("SELECT ontograph.embed(?::text)")) {
            call.setString(1, request);
            try (ResultSet reply = call.executeQuery()) {
                reply.next();
                return reply.getBytes(1);
            }
        } catch (SQLException e) {
            throw translated(e);
        }
    }

    /** The sandbox lets the engine open no file, so a function outside it reads for it. */
    private byte @Nullable [] readImportFile(String file, long position) {
        try (PreparedStatement call =
                connection.prepareStatement("SELECT ontograph.read_import_file(?::text, ?::int8)")) {
            call.setString(1, file);
            call.setLong(2, position);
            try (ResultSet reply = call.executeQuery()) {
                reply.next();
                return reply.getBytes(1);
            }
        } catch (SQLException e) {
            throw translated(e);
        }
    }

    private static CypherException translated(SQLException e) {
        return Status.TERMINATED.exception(String.valueOf(e.getMessage()), e);
    }
}
