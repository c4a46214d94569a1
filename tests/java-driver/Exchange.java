import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.neo4j.driver.exceptions.Neo4jException;

/** Stores each kind of value that Bolt 6 adds, and prints what comes back. Its arguments are a URI and a graph. */
class Exchange {
    public static void main(String[] arguments) {
        var login = AuthTokens.basic(System.getenv("NEO4J_USERNAME"), System.getenv("NEO4J_PASSWORD"));
        try (var driver = GraphDatabase.driver(arguments[0], login);
                var session = driver.session(SessionConfig.forDatabase(arguments[1]))) {
            System.out.println(session.run("RETURN 1").consume().server().protocolVersion());
            for (Value sent : List.of(
                    Values.vector(new byte[] {-128, 127}),
                    Values.vector(new short[] {-32768, 1}),
                    Values.vector(new int[] {Integer.MIN_VALUE, 1}),
                    Values.vector(new long[] {Long.MAX_VALUE, 1}),
                    Values.vector(new float[] {0.1f, -3e30f}),
                    Values.vector(new double[] {0.1, 4.9e-324}),
                    Values.vector(new float[1536]),
                    Values.value(new UUID(1, 2)))) {
                session.run("CREATE ({value: $sent})", Map.of("sent", sent)).consume();
                var row = session.run("MATCH (n {value: $sent}) RETURN n, valueType(n.value)", Map.of("sent", sent))
                        .single();
                System.out.println(
                        row.get(0).get("value").equals(sent) + " " + row.get(1).asString());
            }
            try {
                session.run("RETURN 1 / 0").consume();
            } catch (Neo4jException failure) {
                System.out.println(failure.gqlStatus());
            }
        }
    }
}
