package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Words that Cypher 25 takes for keywords in some places where Cypher 5 saw a variable, as in {@code RETURN all[0]}. */
final class Cypher5Variables {
    private static final Map<String, Set<String>> KEYWORD_AFTER = Map.of(
            "ALL", Set.of("RETURN", "WITH"),
            "IN", Set.of("WHEN"),
            "CONTAINS", Set.of("WHEN"),
            "WHERE", Set.of("(", "["));

    private Cypher5Variables() {}

    static boolean isAmbiguous(Token variable) {
        return KEYWORD_AFTER.containsKey(variable.key());
    }

    /** Makes names of the words that the statement uses as variables, in the places where they could be either. */
    static List<Token> withNames(List<Token> tokens, Set<String> variables) {
        List<Token> changed = new ArrayList<>(tokens);
        for (int i = 1; i < tokens.size() - 1; i++) {
            Token token = tokens.get(i);
            if (variables.contains(token.key())
                    && KEYWORD_AFTER
                            .getOrDefault(token.key(), Set.of())
                            .contains(tokens.get(i - 1).key())
                    && !tokens.get(i + 1).is("(")) {
                changed.set(i, token.asPlainName());
            }
        }
        return changed;
    }
}
