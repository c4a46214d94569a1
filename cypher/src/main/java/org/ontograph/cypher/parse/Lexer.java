package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Splits a statement into tokens, without its spaces and comments. The last token is the end of the text. */
final class Lexer {
    static final String ARROW_LINE = "\u2010";
    static final String LEFT_ARROWHEAD = "\u27e8";
    static final String RIGHT_ARROWHEAD = "\u27e9";

    private final DecodedText decoded;
    private final String text;
    private final SourceMap source;
    private final CypherVersion version;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int openBrackets;

    private Lexer(DecodedText decoded, SourceMap source, CypherVersion version) {
        this.decoded = decoded;
        this.text = decoded.text();
        this.source = source;
        this.version = version;
    }

    static List<Token> tokens(String text, SourceMap source, CypherVersion version) {
        Lexer lexer = new Lexer(DecodedText.of(text, source), source, version);
        while (lexer.skipToToken()) {
            lexer.token();
        }
        lexer.add(Token.Kind.END, lexer.at, "");
        return lexer.tokens;
    }

    private boolean skipToToken() {
        while (at < text.length()) {
            char next = text.charAt(at);
            if (next == ' ' || Character.isWhitespace(next) || Character.isSpaceChar(next) || next == '\u0085') {
                at++;
            } else if (next == '/' && peek(1) == '/') {
                while (at < text.length() && peek(0) != '\n' && peek(0) != '\r') {
                    at++;
                }
            } else if (next == '/' && peek(1) == '*') {
                int end = text.indexOf("*/", at + 2);
                if (end < 0) {
                    throw error("Failed to parse comment. A comment starting on `/*` must have a closing `*/`.", at);
                }
                at = end + 2;
            } else {
                return true;
            }
        }
        return false;
    }

    private void token() {
        int first = text.codePointAt(at);
        if ((first == 's' || first == 'S') && isQuote(peek(1))) {
            template(peek(1));
        } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            number();
        } else if (isQuote(first)) {
            string((char) first);
        } else if (first == '`') {
            quotedName();
        } else if (startsName(first)) {
            word();
        } else if (continuesName(first, CypherVersion.CYPHER_25)) {
            int start = at;
            skipNameParts(CypherVersion.CYPHER_25);
            add(Token.Kind.NAME_WITH_BAD_START, start, "");
        } else {
            symbol(first);
        }
    }

    private void word() {
        int start = at;
        boolean isAscii = skipNameParts(version);
        String word = text.substring(start, at);
        add(Token.Kind.WORD, start, word, isAscii ? word.toUpperCase(Locale.ROOT) : "");
    }

    /** Letters that follow belong to it, so that {@code 1x} is a bad number. */
    private void number() {
        int start = at;
        skipDigits();
        int wholeEnd = at;
        if (peek(0) == '.' && isDigit(peek(1))) {
            at++;
            skipDigits();
        }
        int sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if ((peek(0) == 'e' || peek(0) == 'E') && digitFollows(1 + sign)) {
            at += 1 + sign;
            skipDigits();
        }
        boolean isFloat = at > wholeEnd;
        skipNameParts(CypherVersion.CYPHER_25);
        add(isFloat ? Token.Kind.FLOAT : kindOfInteger(start), start, "");
    }

    private Token.Kind kindOfInteger(int start) {
        if (text.charAt(start) != '0' || at == start + 1) {
            return Token.Kind.DECIMAL_INTEGER;
        }
        return switch (text.charAt(start + 1)) {
            case 'x' -> Token.Kind.HEXADECIMAL_INTEGER;
            case 'o' -> Token.Kind.OCTAL_INTEGER;
            default -> Token.Kind.NAME_WITH_BAD_START;
        };
    }

    private void string(char quote) {
        int start = at++;
        while (at < text.length() && peek(0) != quote) {
            at += peek(0) == '\\' ? 2 : 1;
        }
        if (at++ >= text.length()) {
            throw unclosedString(start);
        }
        add(Token.Kind.STRING, start, "");
    }

    private void quotedName() {
        int start = at;
        do {
            at = text.indexOf('`', at + 1) + 1;
            if (at == 0) {
                throw error("Failed to parse a quoted name. Its backtick is never closed.", start);
            }
        } while (peek(0) == '`');
        add(Token.Kind.QUOTED_NAME, start, "");
    }

    /** An interpolated string, such as {@code s"a{b}"}. */
    private void template(char quote) {
        int opening = at;
        at += 2;
        add(Token.Kind.TEMPLATE_START, opening, "");
        while (peek(0) != quote) {
            int start = at;
            while (at < text.length() && peek(0) != quote && peek(0) != '{' && peek(0) != '}') {
                at += peek(0) == '\\' ? 2 : 1;
            }
            if (at >= text.length()) {
                throw unclosedString(opening + 1);
            } else if (at > start) {
                add(Token.Kind.TEMPLATE_TEXT, start, "");
            } else {
                int outside = openBrackets;
                symbol(peek(0));
                while (openBrackets > outside && skipToToken()) {
                    token();
                }
            }
        }
        add(Token.Kind.TEMPLATE_END, at++, "");
    }

    private void symbol(int first) {
        int start = at;
        at += isPair(first, peek(1)) ? 2 : Character.charCount(first);
        String symbol = text.substring(start, at);
        add(Token.Kind.SYMBOL, start, symbol, first < 0x80 ? symbol : arrowPart(first));
        if ((first == '(' || first == '[' || first == '{') && ++openBrackets > SizeLimits.NESTING) {
            throw error(SizeLimits.TOO_NESTED, start);
        } else if (first == ')' || first == ']' || first == '}') {
            openBrackets = Math.max(0, openBrackets - 1);
        }
    }

    private static boolean isPair(int first, char second) {
        return switch (first) {
            case ':', '.', '|' -> second == first;
            case '>', '!', '+' -> second == '=';
            case '<' -> second == '=' || second == '>';
            case '=' -> second == '~';
            default -> false;
        };
    }

    /** Patterns may be drawn with typographic dashes and angles. */
    private static String arrowPart(int symbol) {
        return switch (symbol) {
            case 0xad, 0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2015, 0xfe58, 0xfe63, 0xff0d -> ARROW_LINE;
            case 0x27e8, 0x3008, 0xfe64, 0xff1c -> LEFT_ARROWHEAD;
            case 0x27e9, 0x3009, 0xfe65, 0xff1e -> RIGHT_ARROWHEAD;
            default -> "";
        };
    }

    private boolean startsName(int character) {
        return character != '$'
                && Character.isJavaIdentifierStart(character)
                && (version == CypherVersion.CYPHER_5 || Character.getType(character) != Character.CURRENCY_SYMBOL);
    }

    /** Cypher 5 takes whatever Java does. Cypher 25 leaves out invisible characters and the commonest currency signs. */
    private static boolean continuesName(int character, CypherVersion version) {
        return Character.isJavaIdentifierPart(character)
                && character != '\u0085'
                && (version == CypherVersion.CYPHER_5
                        || !(Character.isIdentifierIgnorable(character) || "$¢£¤¥".indexOf(character) >= 0));
    }

    /** Tells whether they were all ASCII. */
    private boolean skipNameParts(CypherVersion rules) {
        boolean isAscii = true;
        while (at < text.length()) {
            int next = text.codePointAt(at);
            if ((next < 'a' || next > 'z') && !continuesName(next, rules)) {
                break;
            }
            isAscii &= next < 0x80;
            at += Character.charCount(next);
        }
        return isAscii;
    }

    private void skipDigits() {
        while (digitFollows(0)) {
            at++;
        }
    }

    private boolean digitFollows(int ahead) {
        return isDigit(peek(ahead)) || (peek(ahead) == '_' && isDigit(peek(ahead + 1)));
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isQuote(int character) {
        return character == '\'' || character == '"';
    }

    private char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
    }

    private void add(Token.Kind kind, int start, String key) {
        add(kind, start, text.substring(start, at), key);
    }

    private void add(Token.Kind kind, int start, String spelling, String key) {
        if (tokens.size() == SizeLimits.TOKENS) {
            throw error(
                    "The statement has more than the limit of " + SizeLimits.TOKENS
                            + " tokens. Pass large values as parameters.",
                    start);
        }
        tokens.add(new Token(kind, spelling, key, decoded.writtenOffset(start), decoded.writtenOffset(at)));
    }

    private CypherException unclosedString(int start) {
        return error(
                "Failed to parse string literal. The query must contain an even number of non-escaped quotes.", start);
    }

    private CypherException error(String message, int start) {
        return source.error(Status.SYNTAX_ERROR, message, decoded.writtenOffset(start));
    }
}
