package org.ontograph.cypher.value.temporal;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Map;
import java.util.TreeMap;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.ValueText;

/** Finds a time zone by its name, written in any case and with spaces or underscores. */
final class ZoneNames {
    private static final Map<String, String> CANONICAL = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
        ZoneId.getAvailableZoneIds().forEach(name -> CANONICAL.put(name, name));
    }

    private ZoneNames() {}

    static ZoneId find(String name) {
        String joined = name.replace(' ', '_');
        try {
            return ZoneId.of(CANONICAL.getOrDefault(joined, joined));
        } catch (DateTimeException e) {
            throw Status.SYNTAX_ERROR.exception(
                    "Invalid value for TimeZone: " + ValueText.brief(new StringValue(name))
                            + " is neither an offset, such as '+01:00', nor a zone, such as 'Europe/Stockholm'",
                    e);
        }
    }
}
