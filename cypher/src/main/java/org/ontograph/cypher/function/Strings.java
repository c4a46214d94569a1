package org.ontograph.cypher.function;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Operations on strings that count in code points, as Cypher does, and never cut one in two. */
final class Strings {
    /** How many parts are made between two looks at the guard. */
    private static final int STRIDE = 1024;

    private Strings() {}

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    static String substring(String text, int start, int length) {
        int total = length(text);
        int first = Math.min(start, total);
        int taken = Math.min(length, total - first);
        if (total == text.length()) {
            return text.substring(first, first + taken);
        }
        int from = text.offsetByCodePoints(0, first);
        return text.substring(from, text.offsetByCodePoints(from, taken));
    }

    static String right(String text, int length) {
        return substring(text, Math.max(0, length(text) - length), length);
    }

    /** Without characters, it removes whitespace. */
    static String trimStart(String text, @Nullable String characters) {
        if (characters == null) {
            return text.stripLeading();
        }
        int start = 0;
        while (start < text.length() && characters.indexOf(text.codePointAt(start)) >= 0) {
            start = text.offsetByCodePoints(start, 1);
        }
        return text.substring(start);
    }

    static String trimEnd(String text, @Nullable String characters) {
        if (characters == null) {
            return text.stripTrailing();
        }
        int end = text.length();
        while (end > 0 && characters.indexOf(text.codePointBefore(end)) >= 0) {
            end = text.offsetByCodePoints(end, -1);
        }
        return text.substring(0, end);
    }

    static int indexOf(String text, String sought) {
        int at = text.indexOf(sought);
        return at < 0 ? at : text.codePointCount(0, at);
    }

    /** The empty string occurs before each character, and at the end. */
    static String replace(String text, String search, String replacement, long limit, Guard guard) {
        if (replacement.length() > search.length()) {
            guard.require(Footprint.ofString(
                    text.length() + Math.min(limit, occurrences(text, search)) * replacement.length()));
        }
        StringBuilder result = new StringBuilder();
        int copied = 0;
        int at = text.indexOf(search);
        for (long left = limit; left > 0 && at >= 0; left--) {
            result.append(text, copied, at).append(replacement);
            copied = at + search.length();
            at = !search.isEmpty()
                    ? text.indexOf(search, copied)
                    : at < text.length() ? text.offsetByCodePoints(at, 1) : -1;
        }
        return result.append(text, copied, text.length()).toString();
    }

    private static long occurrences(String text, String search) {
        if (search.isEmpty()) {
            return text.length() + 1L;
        }
        long count = 0;
        for (int at = text.indexOf(search); at >= 0; at = text.indexOf(search, at + search.length())) {
            count++;
        }
        return count;
    }

    /** The first delimiter that fits at a place is the one that counts. An empty one splits between characters. */
    static List<Value> split(String text, List<String> delimiters, Guard guard) {
        boolean intoCharacters = delimiters.contains("");
        List<Value> parts = new ArrayList<>();
        int start = 0;
        int at = 0;
        while (at < text.length()) {
            int delimiter = delimiterLength(text, at, delimiters);
            int next = at + (delimiter > 0 ? delimiter : Character.charCount(text.codePointAt(at)));
            if (delimiter > 0 || intoCharacters) {
                if (delimiter == 0 || !intoCharacters) {
                    parts.add(new StringValue(text.substring(start, delimiter > 0 ? at : next)));
                }
                start = next;
                if (parts.size() % STRIDE == 0) {
                    guard.poll();
                    guard.require(parts.size() * (Footprint.ELEMENT + Footprint.ofString(1)));
                }
            }
            at = next;
        }
        if (!intoCharacters || text.isEmpty()) {
            parts.add(new StringValue(text.substring(start)));
        }
        return parts;
    }

    private static int delimiterLength(String text, int at, List<String> delimiters) {
        for (String delimiter : delimiters) {
            if (!delimiter.isEmpty() && text.startsWith(delimiter, at)) {
                return delimiter.length();
            }
        }
        return 0;
    }
}
