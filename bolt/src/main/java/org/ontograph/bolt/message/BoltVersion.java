package org.ontograph.bolt.message;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.packstream.Dialect;

/** A version of the protocol, and what it has. */
public record BoltVersion(int major, int minor) {
    /** Newest first. No server has ever spoken 5.5. */
    private static final List<BoltVersion> SPOKEN = Stream.concat(
                    IntStream.of(8, 7, 6, 4, 3, 2, 1, 0).mapToObj(minor -> new BoltVersion(5, minor)),
                    Stream.of(new BoltVersion(4, 4)))
            .toList();

    /** The newest version that we speak of an offer, whose low bytes are a count of older minors, a minor and a major. */
    public static Optional<BoltVersion> choose(int offer) {
        int major = offer & 0xFF;
        int newest = offer >> 8 & 0xFF;
        int oldest = newest - (offer >> 16 & 0xFF);
        return SPOKEN.stream()
                .filter(version -> version.major == major && version.minor <= newest && version.minor >= oldest)
                .findFirst();
    }

    public int encode() {
        return minor << 8 | major;
    }

    public Dialect dialect(boolean utcPatch) {
        if (major >= 5) {
            return Dialect.BOLT_5;
        }
        return utcPatch ? Dialect.BOLT_4_UTC : Dialect.BOLT_4;
    }

    public boolean hasLogon() {
        return isFiveAtLeast(1);
    }

    boolean hasTelemetry() {
        return isFiveAtLeast(4);
    }

    boolean hasGqlStatuses() {
        return isFiveAtLeast(6);
    }

    boolean hasGqlErrors() {
        return isFiveAtLeast(7);
    }

    public boolean namesHomeDatabase() {
        return isFiveAtLeast(8);
    }

    private boolean isFiveAtLeast(int wanted) {
        return major == 5 && minor >= wanted;
    }

    @Override
    public String toString() {
        return major + "." + minor;
    }
}
