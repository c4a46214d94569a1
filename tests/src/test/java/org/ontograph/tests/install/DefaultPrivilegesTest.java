package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** Default privileges neither add to the rights on Ontograph's objects nor take from them. */
class DefaultPrivilegesTest {
    static final String RIGHTS =
            """
            SELECT DISTINCT schema_name, name, grantee = owner, grantee = 0, privilege_type
            FROM (SELECT * FROM ontograph.parts_of_product()
                UNION ALL SELECT * FROM ontograph.parts_of_graph('graph_sample')) parts, aclexplode(rights)
            ORDER BY 1, 2, 3, 4, 5""";

    @OnBothHosts
    void haveNoEffect(TestHost host) throws IOException {
        try (TestServer plain = TestServer.create(host);
                TestServer generous = TestServer.create(host)) {
            Sample.load(plain);
            TestRole superuser = generous.superuser();
            String anyone = generous.newRole().name();
            for (TestRole creator : List.of(generous.installer(), generous.owner())) {
                creator.sql(grantAllByDefault(anyone + ", PUBLIC"));
                creator.sql("ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC");
            }
            TestCluster.get()
                    .psql(generous.installer().login())
                    .with("--file=" + Project.root().resolve("uninstall.sql"))
                    .run();
            TestCluster.get().install(generous.installer().login());
            Sample.load(generous);
            assertThat(superuser.sql(RIGHTS)).isEqualTo(plain.superuser().sql(RIGHTS));

            String operator = generous.newRole().name();
            superuser.sql("GRANT EXECUTE ON FUNCTION og_set_limits TO " + operator);
            superuser.sql("GRANT ALL ON ALL FUNCTIONS IN SCHEMA public TO " + anyone);
            TestCluster.get().install(superuser.login(), "host=" + host.id());
            assertThat(superuser.sql(
                            "SELECT has_function_privilege(?, 'og_set_limits'::regproc, 'EXECUTE'),"
                                    + " has_function_privilege(?, 'og_set_limits'::regproc, 'EXECUTE')",
                            operator,
                            anyone))
                    .containsExactly(List.of("t", "f"));
        }
    }

    static String grantAllByDefault(String roles) {
        return Stream.of("SCHEMAS", "TABLES", "SEQUENCES", "FUNCTIONS", "TYPES")
                .map(kind -> "ALTER DEFAULT PRIVILEGES GRANT ALL ON " + kind + " TO " + roles)
                .collect(Collectors.joining(";"));
    }
}
