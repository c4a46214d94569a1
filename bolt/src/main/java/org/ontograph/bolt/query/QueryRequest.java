package org.ontograph.bolt.query;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.bolt.message.Metadata;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.json.JsonReader;

/**
 * A request's body.
 *
 * @param statement empty if there is none
 * @param options for a transaction that the request begins, as Bolt names them
 */
record QueryRequest(String statement, MapValue parameters, boolean includeCounters, MapValue options) {
    private static final List<String> KEYS = List.of(
            "statement",
            "parameters",
            "includeCounters",
            "accessMode",
            "maxExecutionTime",
            "bookmarks",
            "impersonatedUser",
            "txType",
            "txMetadata",
            "notificationsFilter");

    static QueryRequest read(InputStream json, MediaType format, String graph) throws IOException {
        JsonObject body = new JsonObject(parsed(json), "the body");
        for (String key : body.keys()) {
            if (!KEYS.contains(key)) {
                throw HttpError.badRequest("the body has '" + key + "', which is none of " + KEYS + ".");
            }
        }
        UnaryOperator<MapValue> values = format.typing() == MediaType.Typing.PLAIN
                ? plain -> plain
                : new TypedValueReader(format.typing())::entries;
        return new QueryRequest(
                body.text("statement").orElse(""),
                values.apply(body.map("parameters")),
                body.get("includeCounters", BooleanValue.class, "true or false")
                        .map(BooleanValue::value)
                        .orElse(false),
                options(body)
                        .with("db", graph)
                        .with("tx_metadata", values.apply(body.map("txMetadata")))
                        .toValue());
    }

    private static Value parsed(InputStream json) throws IOException {
        try {
            return JsonReader.readPlain(json);
        } catch (JsonProcessingException e) {
            throw HttpError.badRequest("the body cannot be read as JSON. " + e.getOriginalMessage());
        } catch (CharConversionException e) {
            throw HttpError.badRequest("the body is not UTF-8.");
        }
    }

    private static Metadata options(JsonObject body) {
        Metadata options = new Metadata().with("bookmarks", ListValue.ofStrings(body.texts("bookmarks")));
        choice(body, "accessMode", List.of("READ", "WRITE"))
                .ifPresent(mode -> options.with("mode", mode.equals("READ") ? "r" : "w"));
        body.get("maxExecutionTime", IntegerValue.class, "whole seconds")
                .ifPresent(limit -> options.with("tx_timeout", TimeUnit.SECONDS.toMillis(Math.max(0, limit.value()))));
        body.text("impersonatedUser").filter(user -> !user.isBlank()).ifPresent(user -> options.with("imp_user", user));
        JsonObject filter = new JsonObject(body.map("notificationsFilter"), "'notificationsFilter'");
        choice(filter, "minimumSeverityLevel", List.of("OFF", "WARNING", "INFORMATION"))
                .ifPresent(level -> options.with("notifications_minimum_severity", level));
        return options.with(
                "notifications_disabled_classifications", ListValue.ofStrings(filter.texts("disabledCategories")));
    }

    private static Optional<String> choice(JsonObject object, String key, List<String> choices) {
        Optional<String> chosen = object.text(key).map(text -> text.toUpperCase(Locale.ROOT));
        if (chosen.isPresent() && !choices.contains(chosen.get())) {
            throw HttpError.badRequest("'" + key + "' must be one of " + choices + ".");
        }
        return chosen;
    }
}
