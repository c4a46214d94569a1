package org.ontograph.bolt.query;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.bolt.http.Exchange;
import org.ontograph.bolt.http.HttpError;

/** The media types of requests and responses. */
enum MediaType {
    PLAIN("application/json", Typing.PLAIN),
    PLAIN_LINES("application/jsonl", Typing.PLAIN),
    TYPED("application/vnd.neo4j.query", Typing.TYPED),
    TYPED_1_0("application/vnd.neo4j.query.v1.0", Typing.TYPED),
    TYPED_1_0_LINES("application/vnd.neo4j.query.v1.0+jsonl", Typing.TYPED),
    TYPED_1_1("application/vnd.neo4j.query.v1.1", Typing.WITH_VECTORS),
    TYPED_1_1_LINES("application/vnd.neo4j.query.v1.1+jsonl", Typing.WITH_VECTORS),
    TYPED_1_2("application/vnd.neo4j.query.v1.2", Typing.WITH_UUIDS),
    TYPED_1_2_LINES("application/vnd.neo4j.query.v1.2+jsonl", Typing.WITH_UUIDS);

    /** Each version of typed JSON adds to the one before. */
    enum Typing {
        PLAIN,
        TYPED,
        WITH_VECTORS,
        WITH_UUIDS;

        /** Plain JSON takes any value. */
        boolean lacks(Typing addition) {
            return this != PLAIN && compareTo(addition) < 0;
        }
    }

    private static final Pattern WEIGHT = Pattern.compile(";\\s*q=([01](\\.[0-9]*)?)");
    private static final String CHOICES = "application/json, or application/vnd.neo4j.query.v1.2 for typed values.";

    private final String mediaType;
    private final Typing typing;

    MediaType(String mediaType, Typing typing) {
        this.mediaType = mediaType;
        this.typing = typing;
    }

    static MediaType ofRequest(Exchange exchange) {
        return named(withoutParameters(
                        exchange.header(HttpHeaderNames.CONTENT_TYPE).orElse(PLAIN.mediaType)))
                .filter(format -> !format.hasLines())
                .orElseThrow(() -> HttpError.invalid(HttpResponseStatus.UNSUPPORTED_MEDIA_TYPE, "send " + CHOICES));
    }

    static MediaType ofResponse(Exchange exchange) {
        return Arrays.stream(
                        exchange.header(HttpHeaderNames.ACCEPT).orElse("*/*").split(","))
                .filter(range -> weight(range) > 0)
                .sorted(Comparator.comparingDouble(MediaType::weight)
                        .reversed()
                        .thenComparing(range -> range.contains("*")))
                .map(MediaType::withoutParameters)
                .flatMap(range -> named(range.matches("(\\*|application)/\\*") ? PLAIN.mediaType : range).stream())
                .findFirst()
                .orElseThrow(() -> HttpError.invalid(HttpResponseStatus.NOT_ACCEPTABLE, "accept " + CHOICES));
    }

    String mediaType() {
        return mediaType;
    }

    Typing typing() {
        return typing;
    }

    /** Whether a response is a line of JSON for each event, rather than one object. */
    boolean hasLines() {
        return mediaType.endsWith("jsonl");
    }

    private static Optional<MediaType> named(String mediaType) {
        return Arrays.stream(values())
                .filter(format -> format.mediaType.equals(mediaType))
                .findFirst();
    }

    private static String withoutParameters(String range) {
        return range.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    private static double weight(String range) {
        Matcher weight = WEIGHT.matcher(range);
        return weight.find() ? Double.parseDouble(weight.group(1)) : 1;
    }
}
