package org.ontograph.store.packed.part;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.graph.Entity;

/**
 * What tells one {@link PartKind} from all others, in any process.
 *
 * @param layout changes with the layout, so that no older file is taken for a newer
 * @param name a property key, label or type; empty where the family has none
 */
public record Aspect(Family family, int layout, Entity entity, String name) {
    private static final Pattern SPELLING =
            Pattern.compile("(\\w+) (\\d{1,9}) (NODE|RELATIONSHIP) (.*)", Pattern.DOTALL);

    public enum Family {
        OUTGOING,
        INCOMING,
        IDENTITY,
        COLUMN,
        DOCUMENTS,
        VECTORS,
        EXTENT,
        KEY_EXAMPLES
    }

    /** Reads what {@link #toString} gave. */
    public static Optional<Aspect> parse(String text) {
        Matcher words = SPELLING.matcher(text);
        return Arrays.stream(Family.values())
                .filter(family -> words.matches() && family.name().equals(words.group(1)))
                .findAny()
                .map(family -> new Aspect(
                        family, Integer.parseInt(words.group(2)), Entity.valueOf(words.group(3)), words.group(4)));
    }

    @Override
    public String toString() {
        return family + " " + layout + " " + entity.name() + " " + name;
    }
}
