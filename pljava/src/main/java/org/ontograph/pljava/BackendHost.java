package org.ontograph.pljava;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.CsvSource;
import org.ontograph.engine.AlarmClock;
import org.ontograph.engine.Host;
import org.ontograph.engine.csv.CsvFolder;
import org.ontograph.genai.Embedder;
import org.ontograph.genai.EmbeddingCall;
import org.ontograph.store.sql.SqlErrors;

/** The engine's host inside a PostgreSQL backend. */
final class BackendHost implements Host {
    private final Connection connection;
    private final PreparedStatement nothing;
    private @Nullable AlarmClock alarmClock;

    BackendHost(Connection connection) throws SQLException {
        this.connection = connection;
        call("ontograph.require_safe_jvm()::text::bytea");
        nothing = connection.prepareStatement("SELECT 1");
    }

    /** PostgreSQL acts on a cancel or a timeout only while it runs a statement. */
    @Override
    public void checkCancelled() {
        try (ResultSet row = nothing.executeQuery()) {
            row.next();
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }

    @Override
    public <T> Optional<T> service(Class<T> type) {
        if (type == AlarmClock.class) {
            return Optional.of(type.cast(alarmClock()));
        }
        if (type == CsvSource.class) {
            return Optional.of(type.cast(new CsvFolder(
                    (file, position) -> call("ontograph.read_import_file(?::text, ?::int8)", file, position))));
        }
        if (type == Embedder.class) {
            return Optional.of(type.cast(
                    EmbeddingCall.client(request -> requireNonNull(call("ontograph.embed(?::text)", request)))));
        }
        return Optional.empty();
    }

    /** A backend runs in the data directory. Base backups skip this folder, and a restart removes it. */
    @Override
    public Path scratchFolder() {
        return Path.of("base/pgsql_tmp/pgsql_tmp_ontograph").toAbsolutePath();
    }

    @Override
    public void beforeRunning(PreparedStatement statement) {
        PinnedSnapshot.apply(statement);
    }

    /** Called by ontograph.start_alarm_clock, whose permissions the clock's thread keeps. */
    void startAlarmClock() {
        if (alarmClock == null) {
            alarmClock = new AlarmClock(AlarmClock.newTimer(), BackendHost::signalCancel);
        }
    }

    /** The settings with the token. Only ontograph.embed, which has the installer's rights, can read them. */
    Map<String, String> embeddingSettings() {
        Map<String, String> settings = new HashMap<>();
        try (PreparedStatement query = connection.prepareStatement("SELECT * FROM ontograph.settings_with_secrets()");
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                settings.put(rows.getString(1), rows.getString(2));
            }
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
        return settings;
    }

    private AlarmClock alarmClock() {
        if (alarmClock == null) {
            call("ontograph.start_alarm_clock()::text::bytea");
        }
        return requireNonNull(alarmClock);
    }

    /**
     * A statement_timeout that is set within a statement is never armed, and Java cannot send a signal. The second signal
     * wakes a backend that waits.
     */
    private static void signalCancel() {
        try {
            new ProcessBuilder("/bin/sh", "-c", "kill -INT $PPID; kill -USR1 $PPID")
                    .start()
                    .waitFor();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Calls an SQL function that may do what the sandbox keeps the engine from. */
    private byte @Nullable [] call(String function, Object... arguments) {
        try (PreparedStatement call = connection.prepareStatement("SELECT " + function)) {
            for (int i = 0; i < arguments.length; i++) {
                call.setObject(i + 1, arguments[i]);
            }
            try (ResultSet reply = call.executeQuery()) {
                reply.next();
                return reply.getBytes(1);
            }
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }
}
