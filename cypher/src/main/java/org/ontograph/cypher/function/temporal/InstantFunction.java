package org.ontograph.cypher.function.temporal;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.temporal.IsoParser;

/** One of the five functions that each type of instant has, such as {@code date()} and {@code time.truncate()}. */
public final class InstantFunction implements FunctionDefinition.OfScalar {
    /** Neo4j's name for an argument that was left out. */
    static final StringValue ABSENT = new StringValue("DEFAULT_TEMPORAL_ARGUMENT");

    private enum Form {
        MAKE(
                "(input = % :: ANY, pattern = % :: STRING)",
                "Makes a # from text, perhaps by a pattern, from a map or another temporal value; else the statement's clock."),
        REALTIME(".realtime(timezone = % :: ANY)", "The # at the moment of the call."),
        STATEMENT(".statement(timezone = % :: ANY)", "The # at which the statement began."),
        TRANSACTION(".transaction(timezone = % :: ANY)", "The # at which the transaction began."),
        TRUNCATE(
                ".truncate(unit? :: STRING, input? = % :: ANY, fields = null :: MAP)",
                "The # at the start of a unit, such as 'day', with some fields then set.");

        private final String parameters;
        private final String description;

        Form(String parameters, String description) {
            this.parameters = parameters.replace("%", "'DEFAULT_TEMPORAL_ARGUMENT'");
            this.description = description;
        }
    }

    private final InstantType type;
    private final Form form;
    private final FunctionDeclaration declaration;

    private InstantFunction(InstantType type, Form form) {
        this.type = type;
        this.form = form;
        this.declaration = new FunctionDeclaration(
                String.join("", type.function, form.parameters, " :: ", type.typeName),
                form.description.replace("#", type.typeName));
    }

    public static InstantFunction[] all() {
        List<InstantFunction> functions = new ArrayList<>();
        for (InstantType type : InstantType.values()) {
            for (Form form : Form.values()) {
                functions.add(new InstantFunction(type, form));
            }
        }
        return functions.toArray(new InstantFunction[0]);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return form != Form.REALTIME;
    }

    @Override
    public Value apply(Invocation call) {
        try {
            return switch (form) {
                case MAKE -> make(call, call.context().statementTime());
                case REALTIME -> clock(Instant.now(), call);
                case STATEMENT -> clock(call.context().statementTime(), call);
                case TRANSACTION -> clock(call.context().transactionTime(), call);
                case TRUNCATE -> truncate(call, call.context().statementTime());
            };
        } catch (DateTimeException | ArithmeticException e) {
            throw Status.ARGUMENT_ERROR
                    .exception(String.valueOf(e.getMessage()), e)
                    .as(GqlStatus.INVALID_TEMPORAL);
        }
    }

    private Value make(Invocation call, Instant now) {
        Value input = call.value(0);
        if (!call.value(1).equals(ABSENT)) {
            return InstantPatterns.parse(type, InstantPatterns.input(call), call.string(1));
        }
        if (input.equals(ABSENT)) {
            return clock(now, call);
        }
        if (input instanceof StringValue text) {
            return type.parse(text.value());
        }
        if (input instanceof TemporalValue) {
            return InstantBuilder.select(type, input, now);
        }
        if (input instanceof MapValue fields) {
            return InstantBuilder.build(type, fields.entries(), now);
        }
        throw TemporalParts.invalidCall(call);
    }

    private Value clock(Instant now, Invocation call) {
        if (!(call.value(0) instanceof StringValue zone)) {
            throw TemporalParts.invalidCall(call);
        }
        return type.view(now.atZone(zone.equals(ABSENT) ? ZoneOffset.UTC : IsoParser.zone(zone.value())));
    }

    private Value truncate(Invocation call, Instant now) {
        Value input = call.value(1).equals(ABSENT) ? type.view(now.atZone(ZoneOffset.UTC)) : call.value(1);
        if (!call.isNull(0) && input instanceof TemporalValue time) {
            return Truncation.truncate(type, call.string(0), time, call.map(2), now);
        }
        throw TemporalParts.invalidCall(call);
    }
}
