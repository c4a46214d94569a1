package org.ontograph.bolt.backend;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What statements have left to be done for one graph. For any thread. */
final class UpkeepQueue {
    private static final int MOST_PARTS = 16_384;

    /** A part that only one statement wanted is not worth building. */
    private static final int LEAST_MISSES = 2;

    /** @param part null for linking vectors */
    record Chore(Identity identity, @Nullable String part) {}

    private final Map<String, Integer> misses = new HashMap<>();
    private @Nullable Identity reader;
    private @Nullable Identity writer;
    private boolean hasLookedForVectors;
    private boolean isTaken;
    private boolean linkedLast;

    /** Each of these tells whether the caller has to start working through the chores. */
    synchronized boolean addMisses(Identity identity, List<String> parts) {
        if (misses.size() > MOST_PARTS) {
            misses.clear();
        }
        reader = identity;
        boolean isDue = false;
        for (String part : parts) {
            isDue |= misses.merge(part, 1, Integer::sum) >= LEAST_MISSES;
        }
        return isDue && take();
    }

    /** @param wrote if not, it counts only the first time, for what a killed listener left */
    synchronized boolean addVectors(Identity identity, boolean wrote) {
        if (hasLookedForVectors && !wrote) {
            return false;
        }
        hasLookedForVectors = true;
        writer = identity;
        return take();
    }

    /** The two kinds take turns, and the part that was missed most comes first. Empty ends the caller's work. */
    synchronized Optional<Chore> next() {
        Optional<String> part = misses.entrySet().stream()
                .filter(entry -> entry.getValue() >= LEAST_MISSES)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
        Identity linker = writer;
        linkedLast = linker != null && (part.isEmpty() || !linkedLast);
        if (linker != null && linkedLast) {
            writer = null;
            return Optional.of(new Chore(linker, null));
        }
        part.ifPresent(misses::remove);
        isTaken = part.isPresent();
        return part.map(name -> new Chore(requireNonNull(reader), name));
    }

    /** Ends the caller's work, and leaves the rest for the next statement to bring up again. */
    synchronized void giveUp() {
        misses.clear();
        writer = null;
        hasLookedForVectors = false;
        isTaken = false;
    }

    private boolean take() {
        boolean wasFree = !isTaken;
        isTaken = true;
        return wasFree;
    }
}
