package org.ontograph.cypher.parse;

import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** Reads numbers and strings. */
final class LiteralParser extends Parser {
    private static final String ESCAPES = "tbnrf'\"\\";
    private static final String ESCAPED = "\t\b\n\r\f'\"\\";

    LiteralParser(Reading reading) {
        super(reading);
    }

    String string() {
        String quoted = in.expect(Token.Kind.STRING).text();
        return unescape(quoted.substring(1, quoted.length() - 1), "");
    }

    String templateText() {
        return unescape(in.expect(Token.Kind.TEMPLATE_TEXT).text(), "{}");
    }

    /** With its minus, if it has one. */
    Value number() {
        Token first = in.peek();
        String sign = in.accept("-") ? "-" : "";
        return switch (in.peek().kind()) {
            case FLOAT -> new FloatValue(real(sign, first));
            case HEXADECIMAL_INTEGER -> new IntegerValue(integer(sign, in.next(), 16));
            case OCTAL_INTEGER -> new IntegerValue(integer(sign, in.next(), 8));
            default -> new IntegerValue(integer(sign, in.expect(Token.Kind.DECIMAL_INTEGER), 10));
        };
    }

    long decimal() {
        return integer("", in.expect(Token.Kind.DECIMAL_INTEGER), 10);
    }

    long signedDecimal() {
        return integer(in.accept("-") ? "-" : "", in.expect(Token.Kind.DECIMAL_INTEGER), 10);
    }

    private double real(String sign, Token first) {
        try {
            double value = Double.parseDouble(sign + withoutSeparators(in.next(), 10));
            if (Double.isInfinite(value)) {
                refuse("floating point number is too large", first);
            }
            return value;
        } catch (NumberFormatException notDigits) {
            refuse("invalid literal number", first);
            return 0;
        }
    }

    private long integer(String sign, Token token, int radix) {
        String digits = withoutSeparators(token, radix).substring(radix == 10 ? 0 : 2);
        try {
            return Long.parseLong(sign.concat(digits), radix);
        } catch (NumberFormatException failure) {
            boolean wellFormed = !digits.isEmpty() && digits.chars().allMatch(c -> Character.digit(c, radix) >= 0);
            refuse(wellFormed ? "integer is too large" : "invalid literal number", token);
            return 0;
        }
    }

    private String withoutSeparators(Token token, int radix) {
        String text = token.text();
        for (int i = text.indexOf('_'); i >= 0; i = text.indexOf('_', i + 1)) {
            if (i + 1 == text.length() || Character.digit(text.charAt(i + 1), radix) < 0) {
                refuse("invalid literal number", token);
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
            int known = c == '\\' && next < text.length() ? (ESCAPES + alsoEscaped).indexOf(text.charAt(next)) : -1;
            if (known < 0) {
                result.append(c);
            } else {
                result.append((ESCAPED + alsoEscaped).charAt(known));
                next++;
            }
        }
        return result.toString();
    }
}
