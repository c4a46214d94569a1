package org.ontograph.tests.harness;

import java.io.IOException;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.BindMode;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.ImageFromDockerfile;

/** The PostgreSQL of deploy/Dockerfile. It shares this machine's network, since its backends call stand-ins there. */
final class ContainerPostgres implements Postgres {
    private final Login superuser = new Login(Cluster.freePort(), "postgres", "postgres", Login.randomPassword());
    private final GenericContainer<?> container;

    ContainerPostgres() throws IOException {
        String project = Project.root().toString();
        String temporary = System.getProperty("java.io.tmpdir");
        container = new GenericContainer<>(new ImageFromDockerfile("ontograph-test-postgresql", false)
                        .withDockerfile(Project.root().resolve("deploy/Dockerfile"))
                        .withTarget("postgresql"))
                .withNetworkMode("host")
                .withEnv("PGPORT", Integer.toString(superuser.port()))
                .withEnv("POSTGRES_PASSWORD", superuser.password())
                .withEnv("POSTGRES_INITDB_ARGS", "--auth-host=scram-sha-256")
                .withFileSystemBind(project, project, BindMode.READ_ONLY)
                .withFileSystemBind(temporary, temporary, BindMode.READ_WRITE)
                .withCommand("postgres", "--fsync=off", "--max_connections=200", "--listen_addresses=" + Login.HOST)
                .waitingFor(Wait.forLogMessage(".*database system is ready to accept connections.*\\s", 2));
        container.start();
    }

    /** Only Linux lets a container share the machine's network. */
    static boolean isPossible() {
        return System.getProperty("os.name").equals("Linux")
                && Program.onPath("docker").isPresent()
                && DockerClientFactory.instance().isDockerAvailable();
    }

    @Override
    public Login superuser() {
        return superuser;
    }

    @Override
    public boolean hasPlJava() {
        return true;
    }

    @Override
    public Program psql() {
        return Program.of("docker", "exec", "--env=PGHOST", "--env=PGDATABASE", "--env=PGUSER", "--env=PGPASSWORD")
                .with(container.getContainerId(), "psql");
    }

    @Override
    public String templateFor(TestHost host) {
        return "template0";
    }

    @Override
    public void close() {
        container.stop();
    }
}
