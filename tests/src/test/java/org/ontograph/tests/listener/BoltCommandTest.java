package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ontograph.cli.Main;

class BoltCommandTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            --pgport=54x32              | --pgport
            --pgprot=1                  | Did you mean `--pgport`
            --pgport=70000              | a port must be from 1 to 65535
            --listen=bolt://localhost:1 | write HOST:PORT
            --pgsslmode=yes             | must be one of disable,
            --tls-key=key.pem           | go together
            --tls-key=absent.pem --tls-certificate=absent.pem | must be PEM files
            --query-log=absent/queries.log | Cannot write the query log
            """)
    void aWrongSettingGetsOneLineThatSaysWhatToDo(String flags, String advice) {
        StringWriter errors = new StringWriter();
        int status = Main.commandLine().setErr(new PrintWriter(errors)).execute(("bolt " + flags).split(" "));
        assertThat(status).isNotZero();
        assertThat(errors.toString().lines()).singleElement().asString().contains(advice);
    }
}
