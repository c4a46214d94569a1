package org.ontograph.cypher.function.temporal;

import java.time.ZonedDateTime;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.temporal.IsoParser;

/** The five types of temporal instant, each a view of a date and time in a zone. */
enum InstantType {
    DATE("date", "DATE", true, false, false),
    DATE_TIME("datetime", "ZONED DATETIME", true, true, true),
    LOCAL_DATE_TIME("localdatetime", "LOCAL DATETIME", true, true, false),
    LOCAL_TIME("localtime", "LOCAL TIME", false, true, false),
    TIME("time", "ZONED TIME", false, true, true);

    final String function;
    final String typeName;
    final boolean hasDate;
    final boolean hasTime;
    final boolean hasZone;

    InstantType(String function, String typeName, boolean hasDate, boolean hasTime, boolean hasZone) {
        this.function = function;
        this.typeName = typeName;
        this.hasDate = hasDate;
        this.hasTime = hasTime;
        this.hasZone = hasZone;
    }

    TemporalValue view(ZonedDateTime moment) {
        return switch (this) {
            case DATE -> new DateValue(moment.toLocalDate());
            case DATE_TIME -> new DateTimeValue(moment);
            case LOCAL_DATE_TIME -> new LocalDateTimeValue(moment.toLocalDateTime());
            case LOCAL_TIME -> new LocalTimeValue(moment.toLocalTime());
            case TIME -> new TimeValue(moment.toOffsetDateTime().toOffsetTime());
        };
    }

    TemporalValue parse(String text) {
        return switch (this) {
            case DATE -> IsoParser.date(text);
            case DATE_TIME -> IsoParser.dateTime(text);
            case LOCAL_DATE_TIME -> IsoParser.localDateTime(text);
            case LOCAL_TIME -> IsoParser.localTime(text);
            case TIME -> IsoParser.time(text);
        };
    }

    /** The key of a map that takes all that this type has from another value. */
    String selector() {
        return hasDate && hasTime ? "datetime" : hasDate ? "date" : "time";
    }
}
