package org.ontograph.commands.server;

import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.procedure;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.function.Function;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;

/** What drivers, shells and Neo4j Browser ask when they connect. */
public final class ServerProcedures {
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
                        .perRow((arguments, context) -> {
                            Roles.User user = Roles.currentUser(context);
                            return Rows.one(
                                    new StringValue(user.name()), ListValue.ofStrings(user.roles()), ListValue.of());
                        }),
                dbms("listCapabilities", "Lists the optional abilities of Neo4j that the server has, which are none.")
                        .yields(STRING, "name", "description")
                        .yields(CypherType.Simple.ANY, "value")
                        .perRow((arguments, context) -> List.of()));
    }

    static ProcedureBuilder dbms(String name, String description) {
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
