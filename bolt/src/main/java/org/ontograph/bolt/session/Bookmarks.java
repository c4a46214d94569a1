package org.ontograph.bolt.session;

import java.util.List;
import java.util.regex.Pattern;
import org.ontograph.bolt.backend.WalPositions;
import org.ontograph.cypher.error.Status;

/** A bookmark is a position in PostgreSQL's write-ahead log, so every listener of a cluster understands it. */
final class Bookmarks {
    private static final String PREFIX = "ontograph:";
    private static final Pattern FORM = Pattern.compile(PREFIX + "[0-9]{1,18}");

    /** An application that has moved from Neo4j may still hold these. */
    private static final Pattern NEO4J_FORM = Pattern.compile("FB:[A-Za-z0-9+/]+={0,2}");

    private Bookmarks() {}

    static String of(long position) {
        return PREFIX + position;
    }

    /** What a standby must have replayed. None can satisfy a bookmark of Neo4j's, which leaves the primary. */
    static long latest(List<String> bookmarks) {
        long latest = 0;
        for (String bookmark : bookmarks) {
            latest = Math.max(latest, position(bookmark));
        }
        return latest;
    }

    private static long position(String bookmark) {
        if (bookmark.isEmpty()) {
            return 0;
        }
        if (FORM.matcher(bookmark).matches()) {
            return Long.parseLong(bookmark.substring(PREFIX.length()));
        }
        if (NEO4J_FORM.matcher(bookmark).matches()) {
            return WalPositions.UNKNOWN;
        }
        throw Status.INVALID_BOOKMARK.exception(
                "Supplied bookmark '" + bookmark + "' does not conform to a known bookmark format");
    }
}
