package org.ontograph.cli.dev;

import com.fasterxml.jackson.databind.node.TextNode;
import java.net.URI;
import java.nio.file.Path;
import org.ontograph.cli.postgres.Login;

/** What {@code ontograph dev} prints once it is ready. */
final class StartupBanner {
    private StartupBanner() {}

    static String text(Path home, DevFolder data, Login owner, URI bolt, URI page) {
        return """

                Ontograph is ready. Ctrl-C stops it; the data stays in %s.

                  Browse     %s
                  Bolt       %s
                  SQL        psql -h %s -p %d -U %s %s
                  Roles      %s owns the graphs; %s may read the examples
                  Password   %s
                  Graphs     default (empty), meeting, movies, shop (the tables of schema shop, mapped)

                To try, with that password:

                  NEO4J_PASSWORD=... ./ontograph example meeting-rooms --db-url %s
                  PGPASSWORD=... ./ontograph import --pgport %d --pguser %s --from bolt://HOST:PORT

                For an MCP client (NEO4J_DATABASE names the graph):

                %s
                """
                .formatted(
                        data.path(),
                        page,
                        bolt,
                        Login.HOST,
                        owner.port(),
                        owner.role(),
                        owner.database(),
                        owner.role(),
                        DevDatabase.READER,
                        owner.password(),
                        bolt,
                        owner.port(),
                        owner.role(),
                        mcpConfiguration(home, owner, bolt));
    }

    private static String mcpConfiguration(Path home, Login owner, URI bolt) {
        return """
                {
                  "mcpServers": {
                    "ontograph": {
                      "command": %s,
                      "args": ["mcp"],
                      "env": {
                        "NEO4J_URI": "%s",
                        "NEO4J_USERNAME": "%s",
                        "NEO4J_PASSWORD": %s,
                        "NEO4J_DATABASE": "movies"
                      }
                    }
                  }
                }"""
                .formatted(
                        TextNode.valueOf(home.resolve("ontograph").toString()),
                        bolt,
                        owner.role(),
                        TextNode.valueOf(owner.password()));
    }
}
