package org.ontograph.cypher.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

enum StringFunction implements FunctionDefinition.OfScalar {
    BTRIM(
            "btrim(input :: STRING, [trimCharacterString :: STRING]) :: STRING",
            "Removes whitespace, or the given characters, from both ends."),
    LEFT("left(original :: STRING, length :: INTEGER) :: STRING", "The first characters of a string."),
    LOWER("lower(input :: STRING) :: STRING", "The same as toLower."),
    LTRIM(
            "ltrim(input :: STRING, [trimCharacterString :: STRING]) :: STRING",
            "Removes whitespace, or the given characters, from the start."),
    NORMALIZE(
            "normalize(input :: STRING, [normalForm :: STRING]) :: STRING",
            "A string in a Unicode normal form: NFC unless NFD, NFKC or NFKD is named."),
    REPLACE(
            "replace(original :: STRING, search :: STRING, replace :: STRING, [limit :: INTEGER]) :: STRING",
            "Replaces each occurrence of one string with another, or the first so many."),
    REVERSE("reverse(input :: STRING | LIST<ANY>) :: STRING | LIST<ANY>", "A string or a list, back to front."),
    RIGHT("right(original :: STRING, length :: INTEGER) :: STRING", "The last characters of a string."),
    RTRIM(
            "rtrim(input :: STRING, [trimCharacterString :: STRING]) :: STRING",
            "Removes whitespace, or the given characters, from the end."),
    SPLIT(
            "split(original :: STRING, splitDelimiters :: STRING | LIST<STRING>) :: LIST<STRING>",
            "The parts of a string between delimiters."),
    STRING_INDEX_OF(
            "string.indexOf(input :: STRING, value :: STRING) :: INTEGER",
            "The position at which one string first occurs in another, or -1."),
    STRING_JOIN(
            "string.join(input :: LIST<STRING>, delimiter :: STRING) :: STRING",
            "The strings of a list with a delimiter between them. Nulls are left out."),
    STRING_REGEX_REPLACE(
            "string.regexReplace(original :: STRING, regex :: STRING, replacement :: STRING) :: STRING",
            "Replaces each match of a regular expression; $1 stands for its first group."),
    SUBSTRING(
            "substring(original :: STRING, start :: INTEGER, [length :: INTEGER]) :: STRING",
            "The characters from a position, counted from 0, to the end or up to a length."),
    TO_LOWER("toLower(input :: STRING) :: STRING", "A string in lower case."),
    TO_STRING(
            "toString(input :: ANY) :: STRING",
            "A value as text. Lists, maps, nodes, relationships and paths need CYPHER 25."),
    TO_STRING_OR_NULL("toStringOrNull(input :: ANY) :: STRING", "Converts to a string where it can, else to null."),
    TO_UPPER("toUpper(input :: STRING) :: STRING", "A string in upper case."),
    TRIM(
            "trim(inputOrSide :: STRING, [inputOrCharacter :: STRING], [input :: STRING]) :: STRING",
            "Removes whitespace from both ends, or as in trim(LEADING 'x' FROM input) one character from the given side."),
    UPPER("upper(input :: STRING) :: STRING", "The same as toUpper.");

    private final FunctionDeclaration declaration;

    StringFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case BTRIM ->
                toValue(Strings.trimEnd(Strings.trimStart(call.string(0), trimCharacters(call)), trimCharacters(call)));
            case LEFT -> toValue(Strings.substring(call.string(0), 0, count(call, 1)));
            case LOWER, TO_LOWER -> toValue(call.string(0).toLowerCase(Locale.ROOT));
            case LTRIM -> toValue(Strings.trimStart(call.string(0), trimCharacters(call)));
            case NORMALIZE -> toValue(Normalizer.normalize(call.string(0), normalForm(call)));
            case REPLACE ->
                toValue(Strings.replace(call.string(0), call.string(1), call.string(2), limit(call), call.guard()));
            case REVERSE -> reverse(call);
            case RIGHT -> toValue(Strings.right(call.string(0), count(call, 1)));
            case RTRIM -> toValue(Strings.trimEnd(call.string(0), trimCharacters(call)));
            case SPLIT -> split(call);
            case STRING_INDEX_OF -> toValue(Strings.indexOf(call.string(0), call.string(1)));
            case STRING_JOIN -> toValue(join(call));
            case STRING_REGEX_REPLACE -> toValue(regexReplace(call));
            case SUBSTRING ->
                toValue(Strings.substring(
                        call.string(0), count(call, 1), call.count() > 2 ? count(call, 2) : Integer.MAX_VALUE));
            case TO_STRING -> Conversion.toText(call).orFail(call);
            case TO_STRING_OR_NULL -> Conversion.toText(call).orNull(call.value(0));
            case TRIM -> toValue(trim(call));
            case TO_UPPER, UPPER -> toValue(call.string(0).toUpperCase(Locale.ROOT));
        };
    }

    private static long limit(Invocation call) {
        long limit = call.count() > 3 ? call.integer(3) : Long.MAX_VALUE;
        if (limit < 0) {
            throw Status.ARGUMENT_ERROR.exception("The limit needs to be greater than or equal to 0.");
        }
        return limit;
    }

    private static String regexReplace(Invocation call) {
        try {
            return Regex.replaceAll(call.string(0), call.string(1), call.string(2), call.guard());
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw Status.ARGUMENT_ERROR.exception("Invalid replacement: " + e.getMessage(), e);
        }
    }

    private static String join(Invocation call) {
        List<String> parts = call.list(0).stream()
                .filter(part -> !part.isNull())
                .map(call::string)
                .toList();
        call.requireString((long) parts.size() * call.string(1).length());
        return String.join(call.string(1), parts);
    }

    private static int count(Invocation call, int index) {
        int count = call.position(index);
        if (count < 0) {
            throw Status.EXECUTION_FAILED.exception("Cannot handle negative start index nor negative length");
        }
        return count;
    }

    /** The input comes last, after the side and the character if they are given. */
    private static String trim(Invocation call) {
        String side = call.count() > 1 ? call.string(0) : "BOTH";
        String character = call.count() > 2 ? call.string(1) : null;
        if (character != null && Strings.length(character) != 1) {
            throw Status.ARGUMENT_ERROR.exception(
                    "The argument `trimCharacterString` in the `trim()` function must be of length 1.");
        }
        String text = call.string(call.count() - 1);
        String started = side.equals("TRAILING") ? text : Strings.trimStart(text, character);
        return side.equals("LEADING") ? started : Strings.trimEnd(started, character);
    }

    private static @Nullable String trimCharacters(Invocation call) {
        return call.count() == 1 ? null : call.string(1);
    }

    private static Normalizer.Form normalForm(Invocation call) {
        try {
            return call.count() == 1 ? Normalizer.Form.NFC : Normalizer.Form.valueOf(call.string(1));
        } catch (IllegalArgumentException e) {
            throw Status.ARGUMENT_ERROR.exception("Unknown normal form. Valid values are: NFC, NFD, NFKC, NFKD.", e);
        }
    }

    private static Value reverse(Invocation call) {
        if (call.value(0) instanceof StringValue text) {
            return toValue(new StringBuilder(text.value()).reverse().toString());
        }
        List<Value> reversed = new ArrayList<>(call.list(0));
        Collections.reverse(reversed);
        return toValue(reversed);
    }

    private static Value split(Invocation call) {
        String text = call.string(0);
        List<Value> delimiters = Lists.elements(call.value(1));
        if (delimiters.contains(NULL)) {
            return NULL;
        }
        return toValue(Strings.split(text, delimiters.stream().map(call::string).toList(), call.guard()));
    }
}
