package org.ontograph.agents.check;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ontograph.cypher.semantic.NearestNames;

/** Finds the stored texts that a text most likely stands for. */
final class NearValues {
    private static final int MOST = 3;
    private static final int SHORTEST_MISSPELT = 4;
    private static final Pattern NO_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern NO_DIGIT = Pattern.compile("\\D+");

    private NearValues() {}

    /** Those that differ only in case, accents and punctuation; else those a slip away, or that hold the text. */
    static List<String> of(String wanted, Collection<String> stored) {
        String plain = plain(wanted);
        Map<String, List<String>> byPlain = stored.stream().collect(Collectors.groupingBy(NearValues::plain));
        if (plain.isEmpty()) {
            return List.of();
        }
        List<String> nearest = List.of(plain);
        if (!byPlain.containsKey(plain)) {
            // order-17 is no misspelling of order-18.
            String digits = digits(plain);
            List<String> candidates = byPlain.keySet().stream()
                    .filter(text -> digits.isEmpty() || digits(text).equals(digits))
                    .toList();
            nearest = plain.length() < SHORTEST_MISSPELT ? List.of() : NearestNames.of(plain, candidates);
        }
        return nearest.stream()
                .flatMap(text -> byPlain.getOrDefault(text, List.of()).stream())
                .limit(MOST)
                .toList();
    }

    private static String plain(String text) {
        return NO_LETTER_OR_DIGIT
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    private static String digits(String text) {
        return NO_DIGIT.matcher(text).replaceAll("");
    }
}
