package org.ontograph.tests.harness;

import java.net.URI;
import java.sql.Connection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.ListenerConfig;
import org.ontograph.cli.postgres.Login;

/**
 * A database with Ontograph installed for one host, and a listener in front of it. The listener host is installed
 * without a superuser, as on a managed server.
 */
public final class TestServer implements AutoCloseable {
    private static final Map<TestHost, TestServer> SHARED = new EnumMap<>(TestHost.class);

    private final TestHost host;
    private final TestRole superuser;
    private final TestRole installer;
    private final TestRole owner;
    private @Nullable BoltListener listener;

    private TestServer(TestHost host, Login superuserLogin, boolean bySuperuser, List<String> options) {
        this.host = host;
        superuser = new TestRole(this, superuserLogin);
        installer = bySuperuser ? superuser : newRole();
        superuser.sql("ALTER DATABASE " + database() + " OWNER TO " + installer.name());
        if (!options.contains("pgvector=off")
                && !superuser
                        .sql("SELECT FROM pg_available_extensions WHERE name = 'vector'")
                        .isEmpty()) {
            superuser.sql("CREATE EXTENSION IF NOT EXISTS vector");
        }
        TestCluster.get()
                .install(
                        installer.login(),
                        Stream.concat(Stream.of("host=" + host.id()), options.stream())
                                .toArray(String[]::new));
        owner = newRole();
        superuser.sql("GRANT CREATE ON DATABASE " + database() + " TO " + owner.name());
    }

    /** The server that all tests of a host share. */
    public static synchronized TestServer of(TestHost host) {
        // The class cache pays for its training only over a whole run, as Maven's is.
        String classCache = "class_cache=" + (System.getProperty("ontograph.jars") != null);
        return SHARED.computeIfAbsent(host, key -> create(host, classCache));
    }

    /**
     * A server of the caller's own, in a new database of the shared cluster.
     *
     * @param options of install.sql, such as {@code pgvector=off}
     */
    public static TestServer create(TestHost host, String... options) {
        return in(TestCluster.get().newDatabase(host), host, options);
    }

    /** A server of the caller's own, in the superuser's database of any cluster. */
    public static TestServer in(Login superuser, TestHost host, String... options) {
        return new TestServer(host, superuser, host == TestHost.PLJAVA, List.of(options));
    }

    /** A server on a database that was restored or upgraded, where the superuser runs install.sql again. */
    public static TestServer restored(Login superuser, TestHost host) {
        return new TestServer(host, superuser, true, List.of());
    }

    public TestHost host() {
        return host;
    }

    public String database() {
        return superuser.login().database();
    }

    public TestRole superuser() {
        return superuser;
    }

    /** A new connection of the superuser's, which the caller closes. */
    public Connection admin() {
        return superuser.connect();
    }

    /** The role that ran install.sql, and so may change settings and limits. */
    public TestRole installer() {
        return installer;
    }

    /** The role that owns the graphs: no superuser, but it may create graphs. */
    public TestRole owner() {
        return owner;
    }

    /** A new role with no rights. Each role costs the PL/Java host a new JVM. */
    public TestRole newRole() {
        Login login = superuser.login().as(TestCluster.uniqueName("role"), Login.randomPassword());
        superuser.sql("CREATE ROLE " + login.role() + " LOGIN PASSWORD '" + login.password() + "'");
        return new TestRole(this, login);
    }

    public TestGraph newGraph() {
        return newGraph(TestCluster.uniqueName("graph"));
    }

    public TestGraph newGraph(String name) {
        owner.sql("SELECT og_create_graph(?)", name);
        return new TestGraph(this, name);
    }

    /** The configuration of this server's listener, for a test that starts a different one. */
    public ListenerConfig.Builder listenerConfig() {
        return ListenerConfig.builder()
                .listen(Login.HOST, 0)
                .postgres(Login.HOST, superuser.login().port())
                .database(database());
    }

    public synchronized URI boltUri() {
        if (listener == null) {
            listener = BoltListener.start(listenerConfig().build());
        }
        return listener.uri();
    }

    @Override
    public synchronized void close() {
        List.of(owner, installer, superuser).forEach(TestRole::close);
        if (listener != null) {
            listener.close();
        }
    }
}
