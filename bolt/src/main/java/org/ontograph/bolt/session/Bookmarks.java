package org.ontograph.bolt.session;

import java.util.List;
import java.util.regex.Pattern;

/** A bookmark is a position in PostgreSQL's write-ahead log, so every listener of a cluster understands it. */
final class Bookmarks {
    private static final String PREFIX = "ontograph:";
    private static final Pattern FORM = Pattern.compile(PREFIX + "[0-9]{1,18}");

    private Bookmarks() {}

    static String of(long position) {
        return PREFIX + position;
    }

    /** What a standby must have replayed. None can satisfy a bookmark from elsewhere, which leaves the primary. */
    static long latest(List<String> bookmarks) {
        long latest = 0;
        for (String bookmark : bookmarks) {
            latest = Math.max(
                    latest,
                    FORM.matcher(bookmark).matches()
                            ? Long.parseLong(bookmark.substring(PREFIX.length()))
                            : Long.MAX_VALUE);
        }
        return latest;
    }
}
