package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.NamespaceContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.StringLiteralContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SymbolicAliasNameContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SymbolicNameStringContext;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Reads names, numbers and strings from their tokens. */
final class Terminals {
    private final Source source;

    Terminals(Source source) {
        this.source = source;
    }

    /** The type of a token, or of a rule's first token. */
    static int type(ParseTree tree) {
        return (tree instanceof TerminalNode terminal ? terminal.getSymbol() : ((ParserRuleContext) tree).start)
                .getType();
    }

    /** The name that a rule ends with, such as a variable, {@code .key} or {@code :Label}. */
    String name(ParserRuleContext rule) {
        String text = rule.stop.getText();
        if (rule.stop.getType() != Cypher25Lexer.ESCAPED_SYMBOLIC_NAME) {
            return text;
        }
        return text.substring(1, text.length() - 1).replace("``", "`");
    }

    @Nullable
    String optionalName(@Nullable ParserRuleContext rule) {
        return rule == null ? null : name(rule);
    }

    List<String> names(List<? extends ParserRuleContext> rules) {
        List<String> names = new ArrayList<>(rules.size());
        for (ParserRuleContext rule : rules) {
            names.add(name(rule));
        }
        return names;
    }

    String qualifiedName(NamespaceContext namespace, SymbolicNameStringContext last) {
        List<String> parts = names(namespace.symbolicNameString());
        parts.add(name(last));
        return String.join(".", parts);
    }

    String graphName(SymbolicAliasNameContext name) {
        return String.join(".", names(name.symbolicNameString()));
    }

    /** A name as a string literal, for the places where an expression may give it too. */
    Expression nameLiteral(ParserRuleContext rule) {
        return source.place(new Literal(new StringValue(name(rule))), rule);
    }

    String string(StringLiteralContext literal) {
        String text = literal.start.getText();
        return unescape(text.substring(1, text.length() - 1), "");
    }

    /** The text between the expressions of an interpolated string. */
    static String interpolatedText(ParserRuleContext part) {
        return unescape(part.getText(), "{}");
    }

    Value number(ParserRuleContext literal) {
        String sign = literal.start.getType() == Cypher25Lexer.MINUS ? "-" : "";
        if (literal.stop.getType() != Cypher25Lexer.DECIMAL_DOUBLE) {
            return new IntegerValue(integer(sign, literal.stop));
        }
        String digits = withoutSeparators(literal.stop, 10);

        try {
            double value = Double.parseDouble(sign + digits);
            if (Double.isInfinite(value)) {
                throw source.error("floating point number is too large", literal);
            }
            return new FloatValue(value);
        } catch (NumberFormatException notDigits) {
            throw source.error("invalid literal number", literal);
        }
    }

    long integer(Token token) {
        return integer("", token);
    }

    private long integer(String sign, Token token) {
        int radix =
                switch (token.getType()) {
                    case Cypher25Lexer.UNSIGNED_HEX_INTEGER -> 16;
                    case Cypher25Lexer.UNSIGNED_OCTAL_INTEGER -> 8;
                    default -> 10;
                };
        String text = withoutSeparators(token, radix);

        if (text.startsWith("0X")) {
            throw source.error(
                    "The hex integer literal syntax `" + text + "` is no longer supported, please use `0x"
                            + text.substring(2) + "` instead",
                    token);
        }
        String digits = radix == 10 ? text : text.substring(2);
        try {
            return Long.parseLong(sign + digits, radix);
        } catch (NumberFormatException failure) {
            boolean wellFormed = !digits.isEmpty() && digits.chars().allMatch(c -> Character.digit(c, radix) >= 0);
            throw source.error(wellFormed ? "integer is too large" : "invalid literal number", token);
        }
    }

    private String withoutSeparators(Token token, int radix) {
        String text = token.getText();
        for (int i = text.indexOf('_'); i >= 0; i = text.indexOf('_', i + 1)) {
            if (i + 1 == text.length() || Character.digit(text.charAt(i + 1), radix) < 0) {
                throw source.error("invalid literal number", token);
            }
        }
        return text.replace("_", "");
    }

    /** An unknown escape keeps its backslash. */
    private static String unescape(String text, String alsoEscaped) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        StringBuilder result = new StringBuilder(text.length());
        int next = 0;
        while (next < text.length()) {
            char c = text.charAt(next++);
            int known =
                    c == '\\' && next < text.length() ? ("tbnrf'\"\\" + alsoEscaped).indexOf(text.charAt(next)) : -1;
            if (known < 0) {
                result.append(c);
            } else {
                result.append(("\t\b\n\r\f'\"\\" + alsoEscaped).charAt(known));
                next++;
            }
        }
        return result.toString();
    }
}
