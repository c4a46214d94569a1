package org.ontograph.cypher.semantic;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds the known names that a mistyped one most likely meant. */
public final class NearestNames {
    private static final int MOST = 3;

    private NearestNames() {}

    /** Up to three names, nearest first; none when nothing is near. */
    public static List<String> of(String name, Collection<String> known) {
        record Candidate(String name, int distance) {}
        String wanted = folded(name);
        int reach = Math.max(1, Math.min(4, lastPart(wanted).length() / 3));
        return known.stream()
                .filter(candidate -> !candidate.equals(name))
                .map(candidate -> new Candidate(candidate, distance(wanted, folded(candidate), reach)))
                .filter(candidate -> candidate.distance() <= reach + 1)
                .sorted(Comparator.comparingInt(Candidate::distance).thenComparing(Candidate::name))
                .limit(MOST)
                .map(Candidate::name)
                .toList();
    }

    /** A sentence to append to a message, with its leading space; empty when nothing is near. */
    public static String suggestion(String name, Collection<String> known) {
        List<String> nearest = of(name, known);
        return nearest.isEmpty() ? "" : " Did you mean `" + String.join("` or `", nearest) + "`?";
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "");
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Names that are too far apart to be a slip still rank last when one holds the other. */
    private static int distance(String wanted, String candidate, int reach) {
        if (Math.abs(wanted.length() - candidate.length()) <= reach) {
            int edits = edits(wanted, candidate);
            if (edits <= reach) {
                return edits;
            }
        }
        boolean related = Math.min(wanted.length(), candidate.length()) >= 4
                && (candidate.contains(wanted)
                        || wanted.contains(candidate)
                        || lastPart(wanted).equals(lastPart(candidate)));
        return related ? reach + 1 : Integer.MAX_VALUE;
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one into the other. */
    private static int edits(String from, String to) {
        int[] beforeLast = new int[to.length() + 1];
        int[] last = new int[to.length() + 1];
        Arrays.setAll(last, column -> column);
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[to.length() + 1];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = last[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(last[j], row[j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
                }
            }
            beforeLast = last;
            last = row;
        }
        return last[to.length()];
    }
}
