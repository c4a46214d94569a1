package org.ontograph.bolt.backend;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What statements have left to be done for one graph. For any thread. */
final class UpkeepQueue {
    private static final int MOST_PARTS = 16_384;

    /** A part that only one statement wanted is not worth building. */
    private static final int LEAST_MISSES = 2;

    /** @param part null for linking vectors */
    record Chore(Identity identity, @Nullable String part) {}

    private record Wanted(String part, int misses) {}

    private final Map<String, Integer> misses = new HashMap<>();

    /** Those that are worth building, the one that was missed most first. */
    private final NavigableSet<Wanted> due =
            new TreeSet<>(Comparator.comparingInt(Wanted::misses).reversed().thenComparing(Wanted::part));

    private @Nullable Identity reader;
    private @Nullable Identity writer;
    private boolean hasLookedForVectors;
    private boolean isTaken;
    private boolean linkedLast;

    /** Each of these tells whether the caller has to start working through the chores. */
    synchronized boolean addMisses(Identity identity, List<String> parts) {
        if (misses.size() > MOST_PARTS) {
            forgetMisses();
        }
        reader = identity;
        for (String part : parts) {
            int count = misses.merge(part, 1, Integer::sum);
            if (count >= LEAST_MISSES) {
                due.remove(new Wanted(part, count - 1));
                due.add(new Wanted(part, count));
            }
        }
        return !due.isEmpty() && take();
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

    /** The two kinds take turns. Empty ends the caller's work. */
    synchronized Optional<Chore> next() {
        Identity linker = writer;
        linkedLast = linker != null && (due.isEmpty() || !linkedLast);
        if (linker != null && linkedLast) {
            writer = null;
            return Optional.of(new Chore(linker, null));
        }
        Optional<String> part = Optional.ofNullable(due.pollFirst()).map(Wanted::part);
        part.ifPresent(misses::remove);
        isTaken = part.isPresent();
        return part.map(name -> new Chore(requireNonNull(reader), name));
    }

    /** Ends the caller's work, and leaves the rest for the next statement to bring up again. */
    synchronized void giveUp() {
        forgetMisses();
        writer = null;
        hasLookedForVectors = false;
        isTaken = false;
    }

    private void forgetMisses() {
        misses.clear();
        due.clear();
    }

    private boolean take() {
        boolean wasFree = !isTaken;
        isTaken = true;
        return wasFree;
    }
}
