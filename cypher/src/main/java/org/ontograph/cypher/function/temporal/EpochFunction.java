package org.ontograph.cypher.function.temporal;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

public enum EpochFunction implements FunctionDefinition.OfScalar {
    FROM_SECONDS(
            "datetime.fromepoch(seconds? :: NUMBER, nanoseconds? :: NUMBER) :: ZONED DATETIME",
            "The instant that is some seconds and nanoseconds after the start of 1970, in UTC."),
    FROM_MILLIS(
            "datetime.fromepochmillis(milliseconds? :: NUMBER) :: ZONED DATETIME",
            "The instant that is some milliseconds after the start of 1970, in UTC.");

    private final FunctionDeclaration declaration;

    EpochFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        try {
            Instant instant = this == FROM_MILLIS
                    ? Instant.ofEpochMilli(integer(call, 0))
                    : Instant.ofEpochSecond(integer(call, 0)).with(ChronoField.NANO_OF_SECOND, integer(call, 1));
            return new DateTimeValue(instant.atZone(ZoneOffset.UTC));
        } catch (DateTimeException e) {
            throw Status.ARGUMENT_ERROR.exception(String.valueOf(e.getMessage()), e);
        }
    }

    private static long integer(Invocation call, int index) {
        if (call.value(index) instanceof IntegerValue integer) {
            return integer.value();
        }
        throw TemporalParts.invalidCall(call);
    }
}
