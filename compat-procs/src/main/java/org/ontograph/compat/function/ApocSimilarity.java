package org.ontograph.compat.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.language.Soundex;
import org.apache.commons.text.similarity.HammingDistance;
import org.apache.commons.text.similarity.JaroWinklerDistance;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.ontograph.cypher.function.PolledText;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Value;

/** How alike two texts are spelled or sound. */
enum ApocSimilarity implements FunctionDefinition.OfScalar {
    DISTANCE(
            "apoc.text.distance(text1 :: STRING, text2 :: STRING) :: INTEGER",
            "The fewest edits from one text to another."),
    DOUBLE_METAPHONE(
            "apoc.text.doubleMetaphone(value :: STRING) :: STRING", "The Double Metaphone codes of the words."),
    FUZZY_MATCH(
            "apoc.text.fuzzyMatch(text1 :: STRING, text2 :: STRING) :: BOOLEAN",
            "Whether at most two edits part the texts, or fewer if the first is short."),
    HAMMING_DISTANCE(
            "apoc.text.hammingDistance(text1 :: STRING, text2 :: STRING) :: INTEGER",
            "At how many places two texts of one length differ."),
    JARO_WINKLER_DISTANCE(
            "apoc.text.jaroWinklerDistance(text1 :: STRING, text2 :: STRING) :: FLOAT",
            "The Jaro-Winkler distance: 0 for equal texts, at most 1."),
    LEVENSHTEIN_DISTANCE(
            "apoc.text.levenshteinDistance(text1 :: STRING, text2 :: STRING) :: INTEGER",
            "The same as apoc.text.distance."),
    LEVENSHTEIN_SIMILARITY(
            "apoc.text.levenshteinSimilarity(text1 :: STRING, text2 :: STRING) :: FLOAT",
            "The share of the longer text that needs no edit."),
    PHONETIC("apoc.text.phonetic(text :: STRING) :: STRING", "The Soundex codes of the words."),
    SORENSEN_DICE_SIMILARITY(
            "apoc.text.sorensenDiceSimilarity(text1 :: STRING, text2 :: STRING, languageTag = 'en' :: STRING) :: FLOAT",
            "The share of letter pairs that two texts have in common.");

    private final FunctionDeclaration declaration;

    ApocSimilarity(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case DISTANCE, LEVENSHTEIN_DISTANCE -> toValue(edits(call));
            case DOUBLE_METAPHONE -> codes(call, new DoubleMetaphone()::doubleMetaphone);
            case FUZZY_MATCH ->
                toValue(edits(call) <= allowedEdits(call.string(0).length()));
            case HAMMING_DISTANCE ->
                toValue(new HammingDistance()
                        .apply(call.string(0), call.string(1))
                        .longValue());
            case JARO_WINKLER_DISTANCE -> toValue(new JaroWinklerDistance().apply(polled(call, 0), polled(call, 1)));
            case LEVENSHTEIN_SIMILARITY -> toValue(unedited(call));
            case PHONETIC -> codes(call, Soundex.US_ENGLISH::soundex);
            case SORENSEN_DICE_SIMILARITY -> toValue(sharedPairs(call));
        };
    }

    private static CharSequence polled(Invocation call, int index) {
        return new PolledText(call.string(index), call.guard());
    }

    private static int edits(Invocation call) {
        return LevenshteinDistance.getDefaultInstance().apply(polled(call, 0), polled(call, 1));
    }

    private static int allowedEdits(int length) {
        return length < 3 ? 0 : length < 5 ? 1 : 2;
    }

    private static double unedited(Invocation call) {
        double longer = Math.max(call.string(0).length(), call.string(1).length());
        return longer == 0 ? 1 : (longer - edits(call)) / longer;
    }

    private static Value codes(Invocation call, UnaryOperator<String> encoder) {
        return toValue(Arrays.stream(call.string(0).split("\\W+"))
                .filter(word -> !word.isEmpty())
                .map(encoder)
                .collect(Collectors.joining()));
    }

    private static double sharedPairs(Invocation call) {
        List<String> first = words(call, 0);
        List<String> second = words(call, 1);
        if (first.equals(second)) {
            return 1;
        }
        Map<String, Long> left = pairCounts(first);
        Map<String, Long> right = pairCounts(second);
        long shared = left.entrySet().stream()
                .mapToLong(pair -> Math.min(pair.getValue(), right.getOrDefault(pair.getKey(), 0L)))
                .sum();
        long all =
                Stream.concat(left.values().stream(), right.values().stream()).reduce(0L, Long::sum);
        return 2.0 * (double) shared / (double) all;
    }

    private static List<String> words(Invocation call, int index) {
        return List.of(call.string(index)
                .trim()
                .toUpperCase(Locale.forLanguageTag(call.string(2)))
                .split("\\s+"));
    }

    private static Map<String, Long> pairCounts(List<String> words) {
        return words.stream()
                .flatMap(word -> IntStream.range(1, word.length()).mapToObj(end -> word.substring(end - 1, end + 1)))
                .collect(Collectors.groupingBy(pair -> pair, Collectors.counting()));
    }
}
