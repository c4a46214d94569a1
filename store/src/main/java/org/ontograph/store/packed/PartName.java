package org.ontograph.store.packed;

import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.store.packed.part.Aspect;

/**
 * A part of a packed graph, as one backend names it to another.
 *
 * @param id any that it covers
 */
public record PartName(long id, Aspect aspect) {
    private static final Pattern SPELLING = Pattern.compile("(-?\\d{1,19}) (.*)", Pattern.DOTALL);

    public static Optional<PartName> parse(String text) {
        Matcher name = SPELLING.matcher(text);
        return name.matches()
                ? Aspect.parse(name.group(2))
                        .map(aspect -> new PartName(new BigInteger(name.group(1)).longValue(), aspect))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return id + " " + aspect;
    }
}
