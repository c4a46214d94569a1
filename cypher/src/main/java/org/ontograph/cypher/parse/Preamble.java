package org.ontograph.cypher.parse;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Rules;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.Status;

/**
 * What may stand before a statement: EXPLAIN or PROFILE, and CYPHER options. Neo4j's are checked and dropped;
 * {@code force} and {@code forbid} name a rule of the planner.
 *
 * @param length in tokens
 */
record Preamble(Statement.Mode mode, CypherVersion version, Rules rules, int length) {
    private static final Set<String> OPTIONS = Set.of(
            "runtime",
            "planner",
            "connectcomponentsplanner",
            "updatestrategy",
            "expressionengine",
            "operatorengine",
            "interpretedpipesfallback",
            "replan",
            "cache",
            "inferschemaparts",
            "eageranalyzer",
            "statefulshortestplanningmode",
            "planvarexpandinto",
            "parallelruntimeconfig",
            "parallelruntimesupport",
            "debug");

    static Preamble read(List<Token> tokens) {
        Statement.Mode mode = Statement.Mode.RUN;
        Rules rules = Rules.BY_COST;
        CypherVersion version = CypherVersion.CYPHER_5;
        int next = 0;
        while (next < tokens.size() - 1) {
            Token token = tokens.get(next);
            String word = token.key();
            if (word.equals("CYPHER")) {
                if (isNumber(tokens.get(++next))) {
                    version = version(tokens.get(next++).text());
                }
                for (; next + 3 < tokens.size() && tokens.get(next + 1).is("="); next += 3) {
                    rules = withOption(
                            rules, tokens.get(next).text(), tokens.get(next + 2).text());
                }
            } else if (word.equals("EXPLAIN") || word.equals("PROFILE")) {
                if (mode != Statement.Mode.RUN && mode != Statement.Mode.valueOf(word)) {
                    throw Status.ARGUMENT_ERROR.exception("A statement cannot have both EXPLAIN and PROFILE");
                }
                mode = Statement.Mode.valueOf(word);
                next++;
            } else {
                break;
            }
        }
        return new Preamble(mode, version, rules, next);
    }

    private static boolean isNumber(Token token) {
        return token.kind() == Token.Kind.DECIMAL_INTEGER || token.kind() == Token.Kind.FLOAT;
    }

    private static CypherVersion version(String number) {
        return switch (number) {
            case "5" -> CypherVersion.CYPHER_5;
            case "25" -> CypherVersion.CYPHER_25;
            default ->
                throw Status.ARGUMENT_ERROR.exception(
                        number + " is not a valid option for cypher version. Valid options are: 5, 25");
        };
    }

    private static Rules withOption(Rules rules, String option, String value) {
        String name = option.toLowerCase(Locale.ROOT);
        if (name.equals("force") || name.equals("forbid")) {
            List<String> known = Arrays.stream(Rule.values())
                    .map(rule -> rule.name().toLowerCase(Locale.ROOT))
                    .toList();
            int index = known.indexOf(value.toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw Status.ARGUMENT_ERROR.exception(value + " is not a valid option for " + name
                        + ". Valid options are: " + String.join(", ", known));
            }
            Rule rule = Rule.values()[index];
            return name.equals("force") ? rules.forcing(rule) : rules.forbidding(rule);
        }
        if (!OPTIONS.contains(name)) {
            throw Status.ARGUMENT_ERROR.exception("Unsupported options: " + option);
        }
        return rules;
    }
}
