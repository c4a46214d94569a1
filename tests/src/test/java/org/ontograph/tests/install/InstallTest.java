package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;

import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

class InstallTest {
    @OnBothHosts
    void saysWhichHostItChose(TestServer server) {
        String report = TestCluster.get().install(server.installer().login());
        assertThat(report).contains(server.host() == TestHost.PLJAVA ? "Host: PL/Java" : "Host: listener");
    }
}
