package org.ontograph.commands.server;

import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.procedure;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.CypherType.Simple.ZONED_DATETIME;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Listing;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.Store;
import org.ontograph.store.sql.Sql;

/** Neo4j's databases, which are graphs here. The session's own graph is shown as the default one. */
public final class Databases {
    private static final String DEFAULT_ALIAS = "neo4j";
    private static final String SYSTEM = "system";

    private Databases() {}

    public static Procedure of(Command.CreateDatabase command) {
        return changing("CREATE DATABASE").does((arguments, context) -> {
            String name = name(arguments[0]);
            Sql sql = context.service(GraphSession.class).sql();
            boolean exists = isReserved(name) || exists(name, sql);
            if (exists && command.ifNotExists()) {
                return;
            }
            if (exists && command.replace()) {
                drop(name, context);
            } else if (exists) {
                throw Status.EXISTING_DATABASE_FOUND.exception("Failed to create the specified database '" + name
                        + "': Database name or alias already exists.");
            }
            sql.call("SELECT public.og_create_graph(?)", name);
            context.counters().add(Counters.Counter.SYSTEM_UPDATES, 1);
        });
    }

    public static Procedure of(Command.DropDatabase command) {
        return changing("DROP DATABASE").does((arguments, context) -> {
            String name = name(arguments[0]);
            if (isReserved(name)
                    || exists(name, context.service(GraphSession.class).sql())) {
                drop(name, context);
            } else if (!command.ifExists()) {
                throw Status.DATABASE_NOT_FOUND.exception(
                        "Failed to delete the specified database '" + name + "': Database does not exist.");
            }
        });
    }

    public static Procedure of(Command.ShowDatabases command) {
        Listing listing = new Listing("SHOW DATABASES", command)
                .takes("name", ANY)
                .brief(STRING, "name", "type")
                .brief(STRINGS, "aliases")
                .brief(STRING, "access")
                .verbose(STRING, "databaseID", "serverID")
                .brief(STRING, "address", "role")
                .brief(BOOLEAN, "writer")
                .brief(STRING, "requestedStatus", "currentStatus", "statusMessage");
        return (command.onlyDefault() ? listing : listing.brief(BOOLEAN, "default", "home"))
                .verbose(INTEGER, "currentPrimariesCount", "currentSecondariesCount")
                .verbose(INTEGER, "requestedPrimariesCount", "requestedSecondariesCount")
                .verbose(ZONED_DATETIME, "creationTime", "lastStartTime", "lastStopTime")
                .verbose(STRING, "store")
                .verbose(INTEGER, "lastCommittedTxn", "replicationLag")
                .brief(STRINGS, "constituents")
                .verbose(MAP, "options")
                .lists((arguments, context) -> list(
                        command.onlyDefault()
                                ? new StringValue(context.service(GraphSession.class)
                                        .catalog()
                                        .name())
                                : arguments[0],
                        context));
    }

    /** The listener's default graph is listed twice: by its own name, and by the one that Neo4j's clients wait for. */
    private static Stream<Fields> list(Value wanted, QueryContext context) {
        GraphSession session = context.service(GraphSession.class);
        String home = session.catalog().name();
        String aliased =
                name(new StringValue(context.service(ServerIdentity.class).homeGraph()));
        boolean standby = session.sql().one("SELECT pg_is_in_recovery()", row -> row.getBoolean(1));
        List<String> readable = Store.readableGraphs(session.sql());
        Stream<String> reserved = readable.contains(aliased) ? Stream.of(DEFAULT_ALIAS, SYSTEM) : Stream.of(SYSTEM);
        return Stream.concat(readable.stream(), reserved)
                .distinct()
                .filter(name -> wanted.isNull() || name.equals(name(wanted)))
                .map(name -> new Fields()
                        .put("name", name)
                        .put("type", name.equals(SYSTEM) ? SYSTEM : "standard")
                        .put("aliases", name.equals(aliased) ? List.of(DEFAULT_ALIAS) : List.of())
                        .put("access", standby ? "read-only" : "read-write")
                        .put("role", standby ? "secondary" : "primary")
                        .put("writer", !standby)
                        .put("requestedStatus", "online")
                        .put("currentStatus", "online")
                        .put("statusMessage", "")
                        .put("default", name.equals(home))
                        .put("home", name.equals(home))
                        .put("constituents", List.of())
                        .put("options", MapValue.EMPTY));
    }

    private static ProcedureBuilder changing(String command) {
        return procedure(Procedure.Mode.SCHEMA, command, command).takes("name", ANY);
    }

    private static void drop(String name, QueryContext context) {
        if (isReserved(name)) {
            throw Status.FORBIDDEN.exception(
                    "'" + name + "' stands for the default graph: drop a graph by its own name.");
        }
        context.service(GraphSession.class).sql().call("SELECT public.og_drop_graph(?)", name);
        context.counters().add(Counters.Counter.SYSTEM_UPDATES, 1);
    }

    private static boolean exists(String name, Sql sql) {
        return !sql.strings("SELECT name FROM ontograph.graph WHERE name = ?", name)
                .isEmpty();
    }

    private static boolean isReserved(String name) {
        return name.equals(DEFAULT_ALIAS) || name.equals(SYSTEM);
    }

    /** Graph names ignore the case of ASCII letters only. */
    private static String name(Value name) {
        return Pattern.compile("[A-Z]+").matcher(Read.token(name, "name")).replaceAll(letters -> letters.group()
                .toLowerCase(Locale.ROOT));
    }
}
