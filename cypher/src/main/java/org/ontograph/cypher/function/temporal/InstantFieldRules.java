package org.ontograph.cypher.function.temporal;

import static org.ontograph.cypher.function.temporal.InstantField.DATE;
import static org.ontograph.cypher.function.temporal.InstantField.DATETIME;
import static org.ontograph.cypher.function.temporal.InstantField.DAY;
import static org.ontograph.cypher.function.temporal.InstantField.DAY_OF_QUARTER;
import static org.ontograph.cypher.function.temporal.InstantField.DAY_OF_WEEK;
import static org.ontograph.cypher.function.temporal.InstantField.EPOCH_MILLIS;
import static org.ontograph.cypher.function.temporal.InstantField.EPOCH_SECONDS;
import static org.ontograph.cypher.function.temporal.InstantField.HOUR;
import static org.ontograph.cypher.function.temporal.InstantField.MICROSECOND;
import static org.ontograph.cypher.function.temporal.InstantField.MILLISECOND;
import static org.ontograph.cypher.function.temporal.InstantField.MINUTE;
import static org.ontograph.cypher.function.temporal.InstantField.MONTH;
import static org.ontograph.cypher.function.temporal.InstantField.NANOSECOND;
import static org.ontograph.cypher.function.temporal.InstantField.ORDINAL_DAY;
import static org.ontograph.cypher.function.temporal.InstantField.QUARTER;
import static org.ontograph.cypher.function.temporal.InstantField.SECOND;
import static org.ontograph.cypher.function.temporal.InstantField.TIME;
import static org.ontograph.cypher.function.temporal.InstantField.TIMEZONE;
import static org.ontograph.cypher.function.temporal.InstantField.WEEK;
import static org.ontograph.cypher.function.temporal.InstantField.YEAR;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.error.Status;

/** Which fields may describe an instant together. */
final class InstantFieldRules {
    /** The ways to name a day within a year, each from its largest unit down. */
    private static final List<List<InstantField>> CALENDARS = List.of(
            List.of(MONTH, DAY), List.of(WEEK, DAY_OF_WEEK), List.of(QUARTER, DAY_OF_QUARTER), List.of(ORDINAL_DAY));

    private static final List<InstantField> CLOCK = List.of(HOUR, MINUTE, SECOND);
    private static final List<InstantField> WHOLE_SELECTORS = List.of(DATETIME, EPOCH_SECONDS, EPOCH_MILLIS);

    private final Set<InstantField> given;

    private InstantFieldRules(Set<InstantField> given) {
        this.given = given;
    }

    static void check(Set<InstantField> given, InstantType type) {
        if (given.isEmpty()) {
            throw Status.ARGUMENT_ERROR.exception("At least one temporal unit must be specified.");
        }
        if (given.contains(TIMEZONE) && !type.hasZone) {
            throw Status.TYPE_ERROR.exception("Cannot assign time zone if also assigning other fields.");
        }
        new InstantFieldRules(given).check(type);
    }

    private void check(InstantType type) {
        List<InstantField> calendar = calendar();
        if (selectsWhole()) {
            return;
        }
        boolean hasFraction = anyGiven(List.of(MILLISECOND, MICROSECOND, NANOSECOND));
        boolean hasTime = hasFraction || anyGiven(CLOCK) || given.contains(TIME);
        if (type.hasDate && !given.contains(DATE)) {
            require(List.of(YEAR));
            requireNoGaps(calendar);
            if (hasTime) {
                require(calendar);
            }
        }
        if (hasTime && !given.contains(TIME)) {
            requireNoGaps(CLOCK);
            if (hasFraction) {
                require(CLOCK);
            }
        }
    }

    private List<InstantField> calendar() {
        List<List<InstantField>> used =
                CALENDARS.stream().filter(this::anyGiven).toList();
        if (used.size() > 1) {
            throw Status.TYPE_ERROR.exception("Cannot assign " + used.get(0).get(0).key + " to "
                    + used.get(1).get(0).key + " date.");
        }
        return used.isEmpty() ? CALENDARS.get(0) : used.get(0);
    }

    private boolean selectsWhole() {
        for (InstantField whole : WHOLE_SELECTORS) {
            if (given.contains(whole)) {
                for (InstantField other : given) {
                    if (other != whole && other.compareTo(DATE) >= 0) {
                        throw Status.ARGUMENT_ERROR.exception(
                                other.key + " cannot be selected together with " + whole.key + ".");
                    }
                }
                return true;
            }
        }
        return false;
    }

    private boolean anyGiven(List<InstantField> fields) {
        return !Collections.disjoint(given, fields);
    }

    private void require(List<InstantField> fields) {
        for (InstantField field : fields) {
            if (!given.contains(field)) {
                throw Status.ARGUMENT_ERROR.exception(field.key + " must be specified");
            }
        }
    }

    private void requireNoGaps(List<InstantField> fields) {
        for (int i = 1; i < fields.size(); i++) {
            if (given.contains(fields.get(i)) && !given.contains(fields.get(i - 1))) {
                throw Status.ARGUMENT_ERROR.exception(
                        fields.get(i).key + " cannot be specified without " + fields.get(i - 1).key);
            }
        }
    }
}
