package org.ontograph.tests.harness;

import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;

/** A running server for the tests: an installed one, or one in a container. */
interface Postgres extends AutoCloseable {
    Login superuser();

    boolean hasPlJava();

    /** A psql that can read the project and the temporary folder, and takes its login from the environment. */
    Program psql();

    /** The database to copy for a test of this host. */
    String templateFor(TestHost host);
}
