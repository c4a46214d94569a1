package org.ontograph.agents.check;

import java.util.Collection;
import java.util.stream.Collectors;
import org.ontograph.cypher.error.Notification;

/**
 * Why an assumption is false, and its repair.
 *
 * @param proven false if it rests on a sample
 */
record Note(String text, boolean proven) {
    private static final int MOST_LISTED = 30;

    /** @param finding a sentence without its full stop */
    static Note of(String finding, boolean proven, String repair) {
        String hedge = proven ? "." : ", among the first " + GraphSampler.MANY + ".";
        return new Note((finding + hedge + " " + repair).strip(), proven);
    }

    static String listed(Collection<String> code) {
        return code.stream().limit(MOST_LISTED).collect(Collectors.joining("`, `", "`", "`"))
                + (code.size() > MOST_LISTED ? " and more" : "");
    }

    Notification toNotification() {
        return new Notification(
                "Neo.ClientNotification.Statement.GraphMismatchWarning",
                "01N42",
                "The query does not fit what the graph holds.",
                text,
                Notification.Severity.WARNING,
                "UNRECOGNIZED",
                null);
    }
}
