package org.ontograph.store.codec;

/**
 * Strings as PostgreSQL can hold them. NUL becomes U+0001 U+0002 and U+0001 becomes U+0001 U+0003, which keeps equality,
 * order and prefixes. Half a surrogate pair becomes a question mark, as it does over Bolt.
 */
public final class StoredText {
    private static final char ESCAPE = 1;
    private static final int SHIFT = 2;

    private StoredText() {}

    public static String escape(String text) {
        if (isPlain(text)) {
            return text;
        }
        StringBuilder escaped = new StringBuilder(text.length() + 8);
        text.codePoints().forEach(codePoint -> {
            if (codePoint <= ESCAPE) {
                escaped.append(ESCAPE).append((char) (codePoint + SHIFT));
            } else {
                escaped.appendCodePoint(Character.getType(codePoint) == Character.SURROGATE ? '?' : codePoint);
            }
        });
        return escaped.toString();
    }

    public static String unescape(String stored) {
        return stored.indexOf(ESCAPE) < 0
                ? stored
                : stored.replace("\1\2", "\0").replace("\1\3", "\1");
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character <= ESCAPE || Character.isSurrogate(character)) {
                return false;
            }
        }
        return true;
    }
}
