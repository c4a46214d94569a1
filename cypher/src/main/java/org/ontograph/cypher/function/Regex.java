package org.ontograph.cypher.function;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.ValueText;

/** Java's regular expressions, made safe to run on a user's pattern: they can be cancelled, and fail clearly. */
public final class Regex {
    private static final int MAX_CACHED = 256;
    private static final int MAX_CACHED_LENGTH = 4096;
    private static final Map<String, Pattern> CACHE = new ConcurrentHashMap<>();

    private Regex() {}

    /** {@code text =~ pattern}: whether the whole text matches. */
    public static boolean matches(String text, String pattern, Guard guard) {
        return search(text, pattern, guard, Matcher::matches);
    }

    /** Replaces each match. In the replacement, {@code $1} stands for the first group. */
    public static String replaceAll(String text, String pattern, String replacement, Guard guard) {
        long references =
                replacement.chars().filter(character -> character == '$').count();
        return search(text, pattern, guard, matcher -> {
            StringBuilder result = new StringBuilder();
            while (matcher.find()) {
                guard.require(
                        Footprint.ofString((long) result.length() + replacement.length() + references * text.length()));
                matcher.appendReplacement(result, replacement);
            }
            return matcher.appendTail(result).toString();
        });
    }

    /** Hands a matcher to a search, which must not keep it. */
    public static <T> T search(String text, String pattern, Guard guard, Function<Matcher, T> search) {
        try {
            return search.apply(compile(pattern).matcher(new PolledText(text, guard)));
        } catch (StackOverflowError e) {
            throw Status.ARGUMENT_ERROR.exception("The regular expression " + ValueText.brief(new StringValue(pattern))
                    + " nests or repeats a group too deeply for a text of " + text.length()
                    + " characters. Repeat a character class, such as [ab]*, rather than a group, such as (a|b)*.");
        }
    }

    private static Pattern compile(String pattern) {
        Pattern compiled = CACHE.get(pattern);
        if (compiled != null) {
            return compiled;
        }
        try {
            compiled = Pattern.compile(pattern);
        } catch (PatternSyntaxException e) {
            throw Status.SEMANTIC_ERROR.exception("Invalid Regex: " + e.getMessage(), e);
        }
        if (CACHE.size() >= MAX_CACHED) {
            CACHE.clear();
        }
        if (pattern.length() <= MAX_CACHED_LENGTH) {
            CACHE.put(pattern, compiled);
        }
        return compiled;
    }
}
