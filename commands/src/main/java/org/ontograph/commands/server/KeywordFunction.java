package org.ontograph.commands.server;

import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import org.ontograph.compat.call.SignatureTypes;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Signature;
import org.ontograph.cypher.value.CypherType;

/**
 * A way to call a function that has a syntax of its own. The library lacks such a function, or has it only in the form that
 * the parser turns it into.
 *
 * @param syntax what stands between the parentheses
 */
record KeywordFunction(String name, String category, String description, String syntax, Signature signature) {
    private static final Field TEXT = new Field("input", STRING);
    private static final Field LIST = new Field("list", SignatureTypes.LIST);
    private static final String ELEMENT = "variable :: VARIABLE IN list :: LIST<ANY>";

    static final List<KeywordFunction> ALL = List.of(
            quantifier("all", "Whether a condition holds for every element of a list."),
            quantifier("any", "Whether a condition holds for at least one element of a list."),
            quantifier("none", "Whether a condition holds for no element of a list."),
            quantifier("single", "Whether a condition holds for exactly one element of a list."),
            new KeywordFunction(
                    "allReduce",
                    "Predicate",
                    "Whether a condition holds after each step of folding a list.",
                    "accumulator :: VARIABLE = initial :: ANY, " + ELEMENT + " | reducer :: ANY, predicate :: BOOLEAN",
                    signature(BOOLEAN, new Field("accumulator", ANY), new Field("variable", ANY), LIST)),
            new KeywordFunction(
                    "exists",
                    "Predicate",
                    "Whether a pattern has a match.",
                    "input :: ANY",
                    signature(BOOLEAN, new Field("input", ANY))),
            new KeywordFunction(
                    "reduce",
                    "List",
                    "Folds a list into one value, an element at a time.",
                    "accumulator :: VARIABLE = initial :: ANY, " + ELEMENT + " | expression :: ANY",
                    signature(ANY, new Field("accumulator", ANY), new Field("variable", ANY), LIST)),
            ofText("normalize", "A string in Unicode's normal form NFC.", "input :: STRING", TEXT),
            ofText(
                    "normalize",
                    "A string in one of Unicode's normal forms.",
                    "input :: STRING, normalForm = NFC :: [NFC, NFD, NFKC, NFKD]",
                    TEXT,
                    new Field("normalForm", STRING)),
            ofText("trim", "A string without the white space at its ends.", "input :: STRING", TEXT),
            ofText(
                    "trim",
                    "A string without a character, or white space, at one end or both.",
                    "[[LEADING | TRAILING | BOTH] [trimCharacterString :: STRING] FROM] input :: STRING",
                    new Field("trimSpecification", STRING),
                    new Field("trimCharacterString", STRING),
                    TEXT));

    static boolean isNamed(String name) {
        return ALL.stream().anyMatch(function -> function.name.equals(name));
    }

    private static KeywordFunction quantifier(String name, String description) {
        return new KeywordFunction(
                name,
                "Predicate",
                description,
                ELEMENT + " WHERE predicate :: ANY",
                signature(BOOLEAN, new Field("variable", ANY), LIST));
    }

    private static KeywordFunction ofText(String name, String description, String syntax, Field... parameters) {
        return new KeywordFunction(name, "String", description, syntax, signature(STRING, parameters));
    }

    private static Signature signature(CypherType result, Field... parameters) {
        return new Signature(List.of(parameters), false, result);
    }
}
