package org.ontograph.bolt.backend;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.ontograph.bolt.support.Secret;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.CsvSource;
import org.ontograph.engine.AlarmClock;
import org.ontograph.engine.Host;
import org.ontograph.engine.csv.CsvFolder;
import org.ontograph.engine.csv.ImportFolder;
import org.ontograph.genai.Embedder;
import org.ontograph.genai.HttpEmbedder;
import org.ontograph.store.sql.SqlErrors;

/** What the listener gives an engine that it runs itself. */
final class ListenerHost implements Host {
    private static final long PING_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final ScheduledExecutorService ALARMS = AlarmClock.newTimer();

    private final AlarmClock alarmClock;
    private final Connection connection;
    private final Secret embeddingToken;
    private volatile boolean cancelled;
    private long pingedAt;

    ListenerHost(Connection connection, Secret embeddingToken, Runnable cancelStatement) {
        this.alarmClock = new AlarmClock(ALARMS, cancelStatement);
        this.connection = connection;
        this.embeddingToken = embeddingToken;
    }

    void beginCall() {
        cancelled = false;
        pingedAt = System.nanoTime();
    }

    void cancel() {
        cancelled = true;
    }

    @Override
    public void checkCancelled() {
        if (cancelled) {
            throw Status.TERMINATED.exception("The statement was cancelled.");
        }
        if (System.nanoTime() - pingedAt > PING_NANOS) {
            ping();
        }
    }

    @Override
    public <T> Optional<T> service(Class<T> type) {
        if (type == AlarmClock.class) {
            return Optional.of(type.cast(alarmClock));
        }
        if (type == CsvSource.class) {
            String folder = settings().get("import.folder");
            return Optional.of(type.cast(new CsvFolder((file, position) -> ImportFolder.read(folder, file, position))));
        }
        return type == Embedder.class ? Optional.of(type.cast(new HttpEmbedder(this::settings))) : Optional.empty();
    }

    /** Notices that the backend was terminated, which a statement that only computes would not. */
    private void ping() {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SELECT");
            pingedAt = System.nanoTime();
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("SELECT key, value FROM ontograph.setting")) {
            while (rows.next()) {
                settings.put(rows.getString(1), rows.getString(2));
            }
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
        if (!embeddingToken.value().isEmpty()) {
            settings.put("genai.token", embeddingToken.value());
        }
        return settings;
    }
}
