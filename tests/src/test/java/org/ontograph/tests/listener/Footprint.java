package org.ontograph.tests.listener;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ontograph.tests.harness.TestServer;

/** The private resident memory of a listener and its backends at one moment, from Linux's {@code /proc}. */
record Footprint(long listenerMegabytes, int backends, long largestBackendMegabytes) {
    static Footprint of(ListenerProcess listener, TestServer server) {
        List<Long> backends = new Activity(server).pids("application_name ~ '^(ontograph|cypher)'");
        return new Footprint(
                privateMegabytes(listener.handle().pid()),
                backends.size(),
                backends.stream().mapToLong(Footprint::privateMegabytes).max().orElse(0));
    }

    Footprint max(Footprint other) {
        return new Footprint(
                Math.max(listenerMegabytes, other.listenerMegabytes),
                Math.max(backends, other.backends),
                Math.max(largestBackendMegabytes, other.largestBackendMegabytes));
    }

    /** Zero for a backend that has ended since it was listed. */
    private static long privateMegabytes(long pid) {
        try {
            return Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
                    .filter(line -> line.startsWith("RssAnon:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
