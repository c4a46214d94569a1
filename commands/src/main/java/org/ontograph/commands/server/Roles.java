package org.ontograph.commands.server;

import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.stream.Stream;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Listing;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.store.GraphSession;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.Sql;

/** PostgreSQL's roles as Neo4j has them: one that can log in is a user, and one that cannot, or has members, a role. */
public final class Roles {
    /** @param roles those that it is a member of, directly or not */
    record User(String name, List<String> roles, boolean suspended) {}

    /** A superuser counts as a member of every role, so the grants themselves are followed. */
    private static final String USERS =
            """
            WITH RECURSIVE membership(member, role) AS (
                SELECT member, roleid FROM pg_auth_members
                UNION
                SELECT membership.member, wider.roleid FROM membership JOIN pg_auth_members wider ON wider.member = role)
            SELECT u.rolname::text, coalesce(u.rolvaliduntil < now(), false), to_jsonb(ARRAY(
                SELECT r.rolname FROM membership JOIN pg_roles r ON r.oid = role WHERE member = u.oid))::text
            FROM pg_roles u WHERE %s ORDER BY u.rolname""";

    private static final String ROLES = "SELECT rolname::text FROM pg_roles"
            + " WHERE NOT (rolcanlogin OR starts_with(rolname, 'pg_')) OR oid IN (SELECT roleid FROM pg_auth_members)"
            + " ORDER BY rolname";

    private Roles() {}

    public static Procedure of(Command.ShowCurrentUser command) {
        return userListing("SHOW CURRENT USER", command)
                .lists((arguments, context) -> Stream.of(describe(currentUser(context))));
    }

    public static Procedure of(Command.ShowUsers command) {
        return userListing("SHOW USERS", command)
                .lists((arguments, context) -> allUsers(context).stream().map(Roles::describe));
    }

    public static Procedure of(Command.ShowRoles command) {
        Listing listing = new Listing("SHOW ROLES", command).brief(STRING, "role");
        return (command.withUsers() ? listing.brief(STRING, "member") : listing)
                .verbose(BOOLEAN, "immutable")
                .lists((arguments, context) -> {
                    List<User> users = allUsers(context);
                    return sql(context).strings(ROLES).stream().flatMap(role -> describe(role, users, command));
                });
    }

    static User currentUser(QueryContext context) {
        return users("u.rolname = current_user", context).get(0);
    }

    private static List<User> allUsers(QueryContext context) {
        return users("u.rolcanlogin", context);
    }

    private static List<User> users(String condition, QueryContext context) {
        return sql(context)
                .list(
                        USERS.formatted(condition),
                        row -> new User(row.getString(1), ValueDecoder.names(row.getString(3)), row.getBoolean(2)));
    }

    private static Listing userListing(String name, Command.Show command) {
        return new Listing(name, command)
                .brief(STRING, "user")
                .brief(STRINGS, "roles")
                .brief(BOOLEAN, "passwordChangeRequired", "suspended")
                .brief(STRING, "home");
    }

    private static Fields describe(User user) {
        return new Fields()
                .put("user", user.name)
                .put("roles", user.roles)
                .put("passwordChangeRequired", false)
                .put("suspended", user.suspended);
    }

    private static Stream<Fields> describe(String role, List<User> users, Command.ShowRoles command) {
        List<User> members =
                users.stream().filter(user -> user.roles.contains(role)).toList();
        if (members.isEmpty() && command.onlyPopulated()) {
            return Stream.empty();
        }
        Stream<Fields> rows = command.withUsers() && !members.isEmpty()
                ? members.stream().map(member -> new Fields().put("member", member.name))
                : Stream.of(new Fields());
        return rows.map(row -> row.put("role", role).put("immutable", role.startsWith("pg_")));
    }

    private static Sql sql(QueryContext context) {
        return context.service(GraphSession.class).sql();
    }
}
