package org.ontograph.cypher.parse;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.RunCommand;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.Command.CreateDatabase;
import org.ontograph.cypher.ast.Command.DropDatabase;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Reads the commands that are a statement by themselves, and refuses those that administer a server. */
final class CommandParser extends Parser {
    private static final Set<String> CREATED = Set.of(
            "OR",
            "INDEX",
            "RANGE",
            "TEXT",
            "POINT",
            "VECTOR",
            "LOOKUP",
            "FULLTEXT",
            "CONSTRAINT",
            "DATABASE",
            "ALIAS",
            "AUTH",
            "COMPOSITE",
            "IMMUTABLE",
            "REPLICA",
            "ROLE",
            "USER");

    /** What each verb administers. Any word may follow one without objects. */
    private static final Map<String, Set<String>> ADMINISTERED = Map.ofEntries(
            Map.entry("CREATE", Set.of("ALIAS", "AUTH", "COMPOSITE", "IMMUTABLE", "REPLICA", "ROLE", "USER")),
            Map.entry("DROP", Set.of("ALIAS", "AUTH", "ROLE", "SERVER", "USER")),
            Map.entry("ALTER", Set.of("ALIAS", "AUTH", "CURRENT", "DATABASE", "SERVER", "USER", "USERS")),
            Map.entry("RENAME", Set.of("AUTH", "ROLE", "SERVER", "USER")),
            Map.entry("START", Set.of("DATABASE")),
            Map.entry("STOP", Set.of("DATABASE")),
            Map.entry("ENABLE", Set.of("SERVER")),
            Map.entry("DRYRUN", Set.of("DEALLOCATE", "REALLOCATE")),
            Map.entry("DEALLOCATE", Set.of("DATABASE", "DATABASES")),
            Map.entry("REALLOCATE", Set.of("DATABASE", "DATABASES")),
            Map.entry("GRANT", Set.of()),
            Map.entry("DENY", Set.of()),
            Map.entry("REVOKE", Set.of()));

    private static final Set<String> DATABASE_OPTIONS =
            Set.of("SET", "DEFAULT", "TOPOLOGY", "GRAPH", "PROPERTY", "OPTIONS");

    CommandParser(Reading reading) {
        super(reading);
    }

    /** Names only the first words, since the rest may hold a password. */
    static CypherException unsupported(Token verb, Token next) {
        return Status.UNSUPPORTED_ADMINISTRATION_COMMAND.exception("Unsupported administration command: "
                + verb.text() + " " + next.text()
                + ". Users, rights and servers are managed in PostgreSQL; og_grant gives a role rights on a graph.");
    }

    boolean atCommand() {
        if (in.at("CREATE")) {
            return CREATED.contains(in.peek(1).key()) && !in.peek(2).is("=");
        }
        return in.at("SHOW")
                ? new ShowParser(reading).atAdministration()
                : ADMINISTERED.containsKey(in.peek().key());
    }

    List<Clause> command() {
        if (in.at("SHOW")) {
            return new ShowParser(reading).administration();
        }
        Token verb = in.next();
        Token second = in.peek();
        boolean replace = verb.is("CREATE") && in.acceptPhrase("OR", "REPLACE");
        Set<String> administered = ADMINISTERED.getOrDefault(verb.key(), Set.of());
        if (administered.isEmpty() ? second.isName() : in.atAny(administered)) {
            throw unsupported(verb, second);
        }
        Command command =
                switch (verb.key()) {
                    case "CREATE" ->
                        in.at("DATABASE") ? createDatabase(replace) : new SchemaCommandParser(reading).create(replace);
                    case "DROP" ->
                        in.at("DATABASE") || in.at("COMPOSITE")
                                ? dropDatabase()
                                : new SchemaCommandParser(reading).drop();
                    default -> throw new TokenCursor.Mismatch();
                };
        return List.of(place(new RunCommand(place(command, verb), new Yield(true, List.of(), null)), verb));
    }

    Expression databaseName() {
        return in.at("$") ? parameter() : text(dottedName());
    }

    private Command createDatabase(boolean replace) {
        Token first = in.expect("DATABASE");
        Expression name = databaseName();
        boolean ifNotExists = in.acceptPhrase("IF", "NOT", "EXISTS");
        if (replace && ifNotExists) {
            throw error("CREATE DATABASE cannot have both `OR REPLACE` and `IF NOT EXISTS`.", first);
        } else if (in.atAny(DATABASE_OPTIONS)) {
            throw Status.UNSUPPORTED_ADMINISTRATION_COMMAND.exception(
                    "A graph takes no OPTIONS, TOPOLOGY, SHARDS or DEFAULT LANGUAGE");
        }
        skipWait();
        return new CreateDatabase(name, ifNotExists, replace);
    }

    private Command dropDatabase() {
        boolean composite = in.accept("COMPOSITE");
        in.expect("DATABASE");
        Command command = new DropDatabase(databaseName(), in.acceptPhrase("IF", "EXISTS"));
        if (!in.accept("RESTRICT") && in.accept("CASCADE")) {
            in.expectEither("ALIAS", "ALIASES");
        }
        if (composite || in.acceptPhrase("DUMP", "DATA")) {
            throw Status.UNSUPPORTED_ADMINISTRATION_COMMAND.exception(
                    "DUMP DATA and composite databases are not supported. Use pg_dump to keep a copy of a graph.");
        }
        in.acceptPhrase("DESTROY", "DATA");
        skipWait();
        return command;
    }

    /** A graph is ready, or gone, when its command returns. */
    private void skipWait() {
        if (!in.accept("NOWAIT") && in.accept("WAIT") && in.at(Token.Kind.DECIMAL_INTEGER)) {
            in.next();
            if (in.atAny(BatchingParser.SECONDS)) {
                in.next();
            }
        }
    }
}
