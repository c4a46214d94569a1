package org.ontograph.bolt.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.support.StartupException;
import org.ontograph.cypher.error.Status;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A line of JSON for each statement. It holds no parameter and no error's message, which may quote one. */
public final class QueryLog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(QueryLog.class);
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The failure is null if the statement succeeded. */
    public record Entry(
            String connection,
            String client,
            String role,
            String graph,
            String statement,
            long rows,
            Duration duration,
            @Nullable Status failure) {}

    private final @Nullable OutputStream file;
    private final Duration threshold;
    private boolean failing;

    private QueryLog(@Nullable OutputStream file, Duration threshold) {
        this.file = file;
        this.threshold = threshold;
    }

    public static QueryLog open(MonitorConfig config) {
        Path path = config.queryLog();
        try {
            if (path != null && Files.notExists(path)) {
                Files.createFile(
                        path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            }
            return new QueryLog(
                    path == null ? null : Files.newOutputStream(path, StandardOpenOption.APPEND), config.slowQuery());
        } catch (IOException e) {
            throw new StartupException(
                    "Cannot write the query log " + path + ". Name a file in a folder that exists and may be written.",
                    e);
        }
    }

    public void record(Entry entry) {
        if (file == null || (entry.failure == null && entry.duration.compareTo(threshold) < 0)) {
            return;
        }
        ObjectNode line = JSON.createObjectNode()
                .put("time", Instant.now().truncatedTo(ChronoUnit.MILLIS).toString())
                .put("connection", entry.connection)
                .put("client", entry.client)
                .put("role", entry.role)
                .put("graph", entry.graph)
                .put("statement", Redaction.of(entry.statement))
                .put("rows", entry.rows)
                .put("ms", BigDecimal.valueOf(TimeUnit.MICROSECONDS.convert(entry.duration), 3))
                .put("status", entry.failure == null ? "ok" : entry.failure.code());
        append(file, (line + "\n").getBytes(UTF_8));
    }

    /** A full disk stops the log and not the statements; it is reported once. */
    private synchronized void append(OutputStream out, byte[] line) {
        try {
            out.write(line);
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                LOG.error("The query log is losing entries: {}", e.getMessage());
            }
            failing = true;
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            LOG.error("The query log did not close: {}", e.getMessage());
        }
    }
}
