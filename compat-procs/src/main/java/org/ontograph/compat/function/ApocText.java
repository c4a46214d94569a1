package org.ontograph.compat.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.ontograph.cypher.function.Regex;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

enum ApocText implements FunctionDefinition.OfScalar {
    CAMEL_CASE("apoc.text.camelCase(text :: STRING) :: STRING", "Words joined likeThis."),
    CAPITALIZE("apoc.text.capitalize(text :: STRING) :: STRING", "The first letter in upper case."),
    CAPITALIZE_ALL("apoc.text.capitalizeAll(text :: STRING) :: STRING", "The first letter of each word in upper case."),
    CLEAN(
            "apoc.text.clean(text :: STRING) :: STRING",
            "Only the letters and digits, in lower case and without accents."),
    COMPARE_CLEANED(
            "apoc.text.compareCleaned(text1? :: STRING, text2? :: STRING) :: BOOLEAN",
            "Whether two texts are equal once cleaned."),
    DECAPITALIZE("apoc.text.decapitalize(text :: STRING) :: STRING", "The first letter in lower case."),
    DECAPITALIZE_ALL(
            "apoc.text.decapitalizeAll(text :: STRING) :: STRING", "The first letter of each word in lower case."),
    FORMAT(
            "apoc.text.format(text :: STRING, params? :: LIST<ANY>, language = 'en' :: STRING) :: STRING",
            "Fills a template such as '%s: %.2f'."),
    INDEX_OF(
            "apoc.text.indexOf(text :: STRING, lookup? :: STRING, from = 0 :: INTEGER, to = -1 :: INTEGER) :: INTEGER",
            "Where a text first occurs in another, or -1."),
    INDEXES_OF(
            "apoc.text.indexesOf(text :: STRING, lookup? :: STRING, from = 0 :: INTEGER, to = -1 :: INTEGER) :: LIST<ANY>",
            "Each place where a text occurs in another."),
    JOIN(
            "apoc.text.join(texts :: LIST<STRING>, delimiter :: STRING) :: STRING",
            "Strings with a delimiter between them."),
    LPAD(
            "apoc.text.lpad(text :: STRING, count :: INTEGER, delimiter = ' ' :: STRING) :: STRING",
            "Pads the start of a text up to a length."),
    RANDOM(
            "apoc.text.random(length :: INTEGER, valid = 'A-Za-z0-9' :: STRING) :: STRING",
            "Random text from some characters, among which A-Z, a-z and 0-9 are ranges."),
    REPEAT("apoc.text.repeat(item :: STRING, count :: INTEGER) :: STRING", "A text so many times over."),
    RPAD(
            "apoc.text.rpad(text :: STRING, count :: INTEGER, delimiter = ' ' :: STRING) :: STRING",
            "Pads the end of a text up to a length."),
    SLUG(
            "apoc.text.slug(text :: STRING, delimiter = '-' :: STRING) :: STRING",
            "A delimiter in place of all between words."),
    SNAKE_CASE("apoc.text.snakeCase(text :: STRING) :: STRING", "Words joined like-this."),
    SWAP_CASE("apoc.text.swapCase(text :: STRING) :: STRING", "Each letter in the other case."),
    TO_UPPER_CASE("apoc.text.toUpperCase(text :: STRING) :: STRING", "Words joined LIKE_THIS."),
    UPPER_CAMEL_CASE("apoc.text.upperCamelCase(text :: STRING) :: STRING", "Words joined LikeThis.");

    private final FunctionDeclaration declaration;

    ApocText(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != RANDOM;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case CAMEL_CASE -> toValue(StringUtils.uncapitalize(upperCamelCase(call.string(0))));
            case CAPITALIZE -> toValue(StringUtils.capitalize(call.string(0)));
            case CAPITALIZE_ALL -> toValue(WordUtils.capitalize(call.string(0).trim(), ' '));
            case CLEAN -> toValue(clean(call.string(0)));
            case COMPARE_CLEANED ->
                toValue(!call.isNull(0)
                        && !call.isNull(1)
                        && clean(call.string(0)).equals(clean(call.string(1))));
            case DECAPITALIZE -> toValue(StringUtils.uncapitalize(call.string(0)));
            case DECAPITALIZE_ALL ->
                toValue(WordUtils.uncapitalize(call.string(0).trim(), ' '));
            case FORMAT ->
                call.isNull(1)
                        ? call.value(0)
                        : toValue(JavaText.format(
                                call.string(0), call.list(1), Locale.forLanguageTag(call.string(2)), call));
            case INDEX_OF -> toValue(places(call).findFirst().orElse(-1));
            case INDEXES_OF -> toValue(places(call).mapToObj(IntegerValue::new).toList());
            case JOIN -> join(call);
            case LPAD -> toValue(padding(call) + call.string(0));
            case RANDOM -> random(call);
            case REPEAT -> toValue(repeat(call.string(0), call.position(1), call));
            case RPAD -> toValue(call.string(0) + padding(call));
            case SLUG ->
                toValue(Regex.replaceAll(
                        call.string(0).trim(),
                        "[^\\p{L}0-9_]+",
                        Matcher.quoteReplacement(call.string(1)),
                        call.guard()));
            case SNAKE_CASE -> toValue(snakeCase(call.string(0)));
            case SWAP_CASE -> toValue(StringUtils.swapCase(call.string(0)));
            case TO_UPPER_CASE ->
                toValue(snakeCase(call.string(0)).toUpperCase(Locale.ROOT).replaceAll("[^\\p{L}0-9]+", "_"));
            case UPPER_CAMEL_CASE -> toValue(upperCamelCase(call.string(0)));
        };
    }

    private static String upperCamelCase(String text) {
        return WordUtils.capitalizeFully(text.replaceAll("[^\\p{L}0-9]", " ")).replace(" ", "");
    }

    /** Each capital starts a word, unless the whole text is written LIKE_THIS. */
    private static String snakeCase(String text) {
        String spaced = text.matches("\\p{Lu}[\\p{Lu}_]*")
                ? text.toLowerCase(Locale.ROOT).replace('_', ' ')
                : text;
        return Arrays.stream(spaced.split("(?=[^\\p{Ll}0-9\\p{Cs}])"))
                .map(word -> word.trim().replace("-", "").toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining("-"));
    }

    private static String clean(String text) {
        String spelledOut = StringUtils.replaceEach(
                text.toLowerCase(Locale.ROOT), new String[] {"ä", "ö", "ü", "ß"}, new String[] {"ae", "oe", "ue", "ss"
                });
        return Normalizer.normalize(spelledOut, Normalizer.Form.NFD).replaceAll("[^\\p{L}\\p{N}]+", "");
    }

    private static IntStream places(Invocation call) {
        if (call.isNull(1)) {
            return IntStream.empty();
        }
        String whole = call.string(0);
        String text = call.position(3) < 0 ? whole : StringUtils.left(whole, call.position(3));
        String lookup = call.string(1);
        return IntStream.iterate(
                text.indexOf(lookup, call.position(2)),
                place -> place >= 0,
                place -> place + 1 < text.length() ? text.indexOf(lookup, place + 1) : -1);
    }

    private static Value join(Invocation call) {
        List<String> texts = call.list(0).stream()
                .map(text -> text.isNull() ? "null" : call.string(text))
                .toList();
        String delimiter = call.string(1);
        call.requireString(texts.stream()
                .mapToLong(text -> (long) text.length() + delimiter.length())
                .sum());
        return toValue(String.join(delimiter, texts));
    }

    private static String padding(Invocation call) {
        int missing = Math.max(0, call.position(1)) - call.string(0).length();
        return missing <= 0 ? "" : repeat(call.string(2).substring(0, 1), missing, call);
    }

    private static String repeat(String text, int count, Invocation call) {
        call.requireString((long) text.length() * Math.max(0, count));
        return text.repeat(count);
    }

    private static Value random(Invocation call) {
        int[] alphabet = call.string(1)
                .replace("A-Z", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
                .replace("a-z", "abcdefghijklmnopqrstuvwxyz")
                .replace("0-9", "0123456789")
                .codePoints()
                .toArray();
        call.requireString(2L * Math.max(0, call.position(0)));
        int[] chosen = new SecureRandom()
                .ints(call.position(0), 0, alphabet.length)
                .map(index -> alphabet[index])
                .toArray();
        return toValue(new String(chosen, 0, chosen.length));
    }
}
