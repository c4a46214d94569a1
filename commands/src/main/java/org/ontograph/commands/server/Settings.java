package org.ontograph.commands.server;

import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Listing;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;

/** Those of Neo4j's settings that clients ask for, with the values that hold here. */
public final class Settings {
    private record Setting(String name, String value, String description) {}

    /** The first ones keep Browser from calling other hosts. */
    private static final List<Setting> FOR_CLIENTS = List.of(
            new Setting("browser.allow_outgoing_connections", "false", "Whether Browser may call other hosts."),
            new Setting("browser.post_connect_cmd", "", "What Browser runs once it has connected."),
            new Setting("browser.remote_content_hostname_whitelist", "localhost", "Where Browser may fetch guides."),
            new Setting("client.allow_telemetry", "false", "Whether clients may report their use."),
            new Setting("dbms.security.auth_enabled", "true", "Whether a login is needed."));

    private Settings() {}

    public static List<Procedure> procedures() {
        return List.of(
                columns(ServerProcedures.dbms("clientConfig", "Lists the settings that clients follow."))
                        .perRow((arguments, context) ->
                                FOR_CLIENTS.stream().map(Settings::configRow).toList()),
                columns(ServerProcedures.dbms("listConfig", "Lists the settings whose name holds a text."))
                        .takes("searchString", STRING, new StringValue(""))
                        .perRow((arguments, context) -> {
                            String part = Read.stringOrEmpty(arguments[0], "searchString")
                                    .toLowerCase(Locale.ROOT);
                            return all(context)
                                    .filter(setting -> setting.name.contains(part))
                                    .map(Settings::configRow)
                                    .toList();
                        }));
    }

    public static Procedure of(Command.ShowSettings command) {
        return new Listing("SHOW SETTINGS", command)
                .takes("names", ANY)
                .brief(STRING, "name", "value")
                .brief(BOOLEAN, "isDynamic")
                .brief(STRING, "defaultValue", "description")
                .verbose(STRING, "startupValue")
                .verbose(BOOLEAN, "isExplicitlySet")
                .verbose(STRING, "validValues")
                .verbose(BOOLEAN, "isDeprecated")
                .lists((arguments, context) -> {
                    List<String> names = Lists.elements(arguments[0]).stream()
                            .map(name -> Read.string(name, "name"))
                            .toList();
                    return all(context)
                            .filter(setting -> arguments[0].isNull() || names.contains(setting.name))
                            .map(setting -> describe(setting, "isDynamic", "isExplicitlySet")
                                    .put("isDeprecated", false));
                });
    }

    private static Stream<Setting> all(QueryContext context) {
        String connections = context.service(GraphSession.class)
                .sql()
                .strings("SELECT current_setting('max_connections')")
                .get(0);
        return Stream.concat(
                FOR_CLIENTS.stream(),
                Stream.of(
                        new Setting(
                                "db.query.default_language", "CYPHER_5", "What a statement without a prefix means."),
                        new Setting("initial.dbms.default_database", "neo4j", "What the default graph is called."),
                        new Setting(
                                "server.bolt.thread_pool_max_size",
                                connections,
                                "How many statements can run at once, at most: PostgreSQL's max_connections.")));
    }

    private static ProcedureBuilder columns(ProcedureBuilder procedure) {
        return procedure
                .yields(STRING, "name", "description", "value")
                .yields(BOOLEAN, "dynamic")
                .yields(STRING, "defaultValue", "startupValue")
                .yields(BOOLEAN, "explicitlySet")
                .yields(STRING, "validValues");
    }

    private static Value[] configRow(Setting setting) {
        return describe(setting, "dynamic", "explicitlySet").toRow();
    }

    /** The procedures and the command name two columns differently. */
    private static Fields describe(Setting setting, String dynamic, String explicitlySet) {
        return new Fields()
                .put("name", setting.name)
                .put("description", setting.description)
                .put("value", setting.value)
                .put(dynamic, false)
                .put("defaultValue", setting.value)
                .put("startupValue", setting.value)
                .put(explicitlySet, false)
                .put("validValues", setting.value);
    }
}
