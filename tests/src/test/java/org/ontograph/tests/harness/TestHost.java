package org.ontograph.tests.harness;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Where the engine runs. */
public enum TestHost {
    PLJAVA,
    LISTENER;

    /** The hosts to test: both, unless OG_TEST_HOSTS narrows them or PL/Java is missing. */
    public static List<TestHost> available() {
        return Arrays.stream(values())
                .filter(host -> host.whySkipped().isEmpty())
                .toList();
    }

    /** The name that install.sql and OG_TEST_HOSTS use. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Optional<String> whySkipped() {
        String wanted = System.getenv().getOrDefault("OG_TEST_HOSTS", "");
        if (!wanted.isBlank()
                && Arrays.stream(wanted.split(","))
                        .map(name -> valueOf(name.strip().toUpperCase(Locale.ROOT)))
                        .noneMatch(this::equals)) {
            return Optional.of("OG_TEST_HOSTS is " + wanted);
        }
        if (this == PLJAVA && !TestCluster.get().hasPlJava()) {
            return Optional.of("this PostgreSQL has no PL/Java");
        }
        return Optional.empty();
    }
}
