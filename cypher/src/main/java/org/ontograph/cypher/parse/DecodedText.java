package org.ontograph.cypher.parse;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;

/** A statement as the lexer reads it. As in Java, a Unicode escape stands for its character anywhere in the text. */
final class DecodedText {
    private static final String ESCAPE = "\\u";
    private static final int DIGITS = 4;

    private final String text;

    /** Where each char starts in the written text; null if that has no escape. */
    private final int @Nullable [] offsets;

    private DecodedText(String text, int @Nullable [] offsets) {
        this.text = text;
        this.offsets = offsets;
    }

    static DecodedText of(String written, SourceMap map) {
        if (!written.contains(ESCAPE)) {
            return new DecodedText(written, null);
        }
        StringBuilder text = new StringBuilder(written.length());
        int[] offsets = new int[written.length() + 1];
        boolean afterBackslash = false;
        int at = 0;
        while (at < written.length()) {
            boolean isEscape = !afterBackslash && written.startsWith(ESCAPE, at);
            char next = isEscape ? codeUnit(written, at + ESCAPE.length(), map) : written.charAt(at);
            offsets[text.length()] = at;
            text.append(next);
            afterBackslash = !afterBackslash && !isEscape && next == '\\';
            at += isEscape ? ESCAPE.length() + DIGITS : 1;
        }
        offsets[text.length()] = written.length();
        return new DecodedText(text.toString(), offsets);
    }

    private static char codeUnit(String written, int start, SourceMap map) {
        String digits = written.substring(start, Math.min(written.length(), start + DIGITS));
        if (digits.length() < DIGITS || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw map.error(
                    Status.SYNTAX_ERROR,
                    "Invalid input '" + digits + "': expected four hexadecimal digits specifying a unicode character",
                    start);
        }
        return (char) HexFormat.fromHexDigits(digits);
    }

    String text() {
        return text;
    }

    int writtenOffset(int offset) {
        return offsets == null ? offset : offsets[offset];
    }
}
