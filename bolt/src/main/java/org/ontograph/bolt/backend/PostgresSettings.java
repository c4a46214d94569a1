package org.ontograph.bolt.backend;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.ontograph.bolt.support.TcpKeepAlive;

/** The settings under which transactions run. Each method gives the select list that applies them. */
final class PostgresSettings {
    private record Setting(String name, String value) {
        String applied(boolean local) {
            return "set_config('%s', '%s', %s)".formatted(name, value, local);
        }
    }

    private static final List<Setting> FOR_ENGINE = List.of(
            new Setting("jit", "off"),
            new Setting("plan_cache_mode", "force_generic_plan"),
            new Setting("random_page_cost", "1.1"),
            new Setting("log_parameter_max_length_on_error", "0"),
            new Setting("ontograph.has_upkeep", "on"));

    /** With these defaults, a read needs no word about its transaction. */
    private static final List<Setting> FOR_OWN_SESSION = List.of(
            new Setting("default_transaction_isolation", "repeatable read"),
            new Setting("default_transaction_read_only", "on"),
            new Setting("tcp_keepalives_idle", Integer.toString(TcpKeepAlive.IDLE_SECONDS)),
            new Setting("tcp_keepalives_interval", Integer.toString(TcpKeepAlive.INTERVAL_SECONDS)),
            new Setting("tcp_keepalives_count", Integer.toString(TcpKeepAlive.PROBES)));

    /** Has PostgreSQL stop the statements of a listener that has died. A server on Windows rejects it. */
    private static final Setting CONNECTION_CHECK = new Setting("client_connection_check_interval", "250");

    private final List<Setting> settings = new ArrayList<>(FOR_ENGINE);

    /** Asks the server which of them it accepts, and changes nothing there. */
    PostgresSettings(Pipeline pipeline) throws SQLException {
        if (pipeline.send("SELECT " + CONNECTION_CHECK.applied(true), List.of(), null)
                .hasRows()) {
            settings.add(CONNECTION_CHECK);
        }
    }

    String forSession() {
        return applied(settings, false) + ", " + applied(FOR_OWN_SESSION, false);
    }

    String forTransaction() {
        return applied(settings, true);
    }

    private static String applied(List<Setting> settings, boolean local) {
        return settings.stream().map(setting -> setting.applied(local)).collect(Collectors.joining(", "));
    }
}
