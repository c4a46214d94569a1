package org.ontograph.bolt.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.packstream.Dialect;

/** A version of the protocol, and what it has. */
public record BoltVersion(int major, int minor) {
    /** Newest first. No server has ever spoken 5.5. */
    private static final List<BoltVersion> SPOKEN = Stream.of(
                    Stream.of(new BoltVersion(6, 1), new BoltVersion(6, 0)),
                    IntStream.of(8, 7, 6, 4, 3, 2, 1, 0).mapToObj(minor -> new BoltVersion(5, minor)),
                    Stream.of(new BoltVersion(4, 4)))
            .flatMap(versions -> versions)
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

    /** All that we speak, oldest first, as offers. */
    public static List<Integer> offers() {
        List<Integer> offers = new ArrayList<>();
        for (int newest = 0, oldest = 0; newest < SPOKEN.size(); newest = ++oldest) {
            while (oldest + 1 < SPOKEN.size()
                    && SPOKEN.get(oldest + 1).equals(SPOKEN.get(oldest).previousMinor())) {
                oldest++;
            }
            offers.add(0, (oldest - newest) << 16 | SPOKEN.get(newest).encode());
        }
        return offers;
    }

    private BoltVersion previousMinor() {
        return new BoltVersion(major, minor - 1);
    }

    public int encode() {
        return minor << 8 | major;
    }

    public Dialect dialect(boolean utcPatch) {
        if (major == 6) {
            return minor == 0 ? Dialect.BOLT_6 : Dialect.BOLT_6_1;
        } else if (major == 5) {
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

    public boolean hasGqlErrors() {
        return isFiveAtLeast(7);
    }

    public boolean namesHomeDatabase() {
        return isFiveAtLeast(8);
    }

    private boolean isFiveAtLeast(int wanted) {
        return major > 5 || (major == 5 && minor >= wanted);
    }

    @Override
    public String toString() {
        return major + "." + minor;
    }
}
