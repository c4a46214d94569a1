package org.ontograph.compat.admin;

import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.procedure;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Listing;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.sql.Sql;

/** What drivers, shells and Neo4j Browser ask when they connect. */
public final class ServerProcedures {
    private record Setting(String name, String value, String description) {}

    /** These keep Browser from calling other hosts. */
    private static final List<Setting> CLIENT_SETTINGS = List.of(
            new Setting("browser.allow_outgoing_connections", "false", "Whether Browser may call other hosts."),
            new Setting("browser.post_connect_cmd", "", "What Browser runs once it has connected."),
            new Setting("browser.remote_content_hostname_whitelist", "localhost", "Where Browser may fetch guides."),
            new Setting("client.allow_telemetry", "false", "Whether clients may report their use."),
            new Setting("dbms.security.auth_enabled", "true", "Whether a login is needed."));

    private ServerProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                reading("db.ping", "Answers if the graph can be reached.")
                        .yields(BOOLEAN, "success")
                        .perRow((arguments, context) -> Rows.one(BooleanValue.TRUE)),
                info(reading("db.info", "Identifies the graph."), GraphCatalog::name),
                info(dbms("info", "Identifies the server by its default graph."), catalog -> "system"),
                dbms("components", "Gives the version of Neo4j whose behaviour is followed.")
                        .yields(STRING, "name")
                        .yields(STRINGS, "versions")
                        .yields(STRING, "edition")
                        .perRow((arguments, context) -> components(context)),
                dbms("showCurrentUser", "Gives the PostgreSQL role, and the roles that it is a member of.")
                        .yields(STRING, "username")
                        .yields(STRINGS, "roles", "flags")
                        .perRow((arguments, context) ->
                                Rows.one(user(context).put("flags", List.of()).toRow())),
                settings(dbms("clientConfig", "Lists the settings that clients follow.")),
                settings(dbms("listConfig", "Lists the settings whose name holds a text.")
                        .takes("searchString", STRING, new StringValue(""))));
    }

    public static Procedure of(Command.ShowCurrentUser command) {
        return new Listing("SHOW CURRENT USER", command)
                .brief(STRING, "user")
                .brief(STRINGS, "roles")
                .brief(BOOLEAN, "passwordChangeRequired", "suspended")
                .brief(STRING, "home")
                .lists((arguments, context) -> Stream.of(
                        user(context).put("passwordChangeRequired", false).put("suspended", false)));
    }

    private static ProcedureBuilder dbms(String name, String description) {
        return procedure(Procedure.Mode.DBMS, "dbms." + name, description);
    }

    private static Procedure info(ProcedureBuilder procedure, Function<GraphCatalog, String> name) {
        return procedure.yields(STRING, "id", "name", "creationDate").perRow((arguments, context) -> {
            GraphSession session = context.service(GraphSession.class);
            List<String> id = session.sql()
                    .strings("SELECT upper(encode(sha256(uuid_send(uuid)), 'hex')) FROM "
                            + session.catalog().tables().qualify("state"));
            return Rows.one(new StringValue(id.get(0)), new StringValue(name.apply(session.catalog())), NullValue.NULL);
        });
    }

    private static Fields user(QueryContext context) {
        Sql sql = context.service(GraphSession.class).sql();
        return new Fields()
                .put("user", sql.strings("SELECT current_user::text").get(0))
                .put(
                        "roles",
                        sql.strings("SELECT rolname::text FROM pg_roles WHERE rolname <> current_user"
                                + " AND pg_has_role(oid, 'MEMBER') ORDER BY rolname"));
    }

    private static Procedure settings(ProcedureBuilder procedure) {
        return procedure
                .yields(STRING, "name", "description", "value")
                .yields(BOOLEAN, "dynamic")
                .yields(STRING, "defaultValue", "startupValue")
                .yields(BOOLEAN, "explicitlySet")
                .yields(STRING, "validValues")
                .perRow((arguments, context) -> {
                    String part = arguments.length == 0 ? "" : Read.stringOrEmpty(arguments[0], "searchString");
                    return CLIENT_SETTINGS.stream()
                            .filter(setting -> setting.name().contains(part.toLowerCase(Locale.ROOT)))
                            .map(ServerProcedures::row)
                            .toList();
                });
    }

    private static Value[] row(Setting setting) {
        return new Fields()
                .put("name", setting.name())
                .put("description", setting.description())
                .put("value", setting.value())
                .put("dynamic", false)
                .put("defaultValue", setting.value())
                .put("startupValue", setting.value())
                .put("explicitlySet", false)
                .put("validValues", setting.value())
                .toRow();
    }

    /** Programs of Cypher 5 expect a single row. */
    private static List<Value[]> components(QueryContext context) {
        ServerIdentity server = context.service(ServerIdentity.class);
        Value[] kernel = {
            new StringValue("Neo4j Kernel"),
            ListValue.ofStrings(List.of(server.version())),
            new StringValue(server.edition())
        };
        Value[] language = {new StringValue("Cypher"), ListValue.ofStrings(List.of("5", "25")), new StringValue("")};
        return context.version() == CypherVersion.CYPHER_5 ? List.<Value[]>of(kernel) : List.of(kernel, language);
    }
}
