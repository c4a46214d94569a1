package org.ontograph.genai;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.net.ssl.SSLHandshakeException;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Calls the endpoint that the settings name. It follows no redirect, and retries only what may pass. */
public final class HttpEmbedder implements Embedder {
    private static final int ATTEMPTS = 4;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(60);
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final Pattern TOO_LONG = Pattern.compile("(?i)too (large|long)|context (length|size|window)");
    private static final long POLL_MILLIS = 50;
    private static final int MAX_REPLY_BYTES = 32 << 20;
    private static final int MAX_QUOTED_CHARS = 300;

    private final Supplier<Map<String, String>> settings;

    /** Starts threads, so it is made on first use. */
    private static final class Shared {
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(CONNECT_TIMEOUT)
                .followRedirects(HttpClient.Redirect.NEVER)
                .build();
    }

    /** @param settings gives the current {@code genai.*} settings, the token among them */
    public HttpEmbedder(Supplier<Map<String, String>> settings) {
        this.settings = settings;
    }

    @Override
    public Reply embed(List<String> texts, EmbeddingOptions options, Runnable checkCancelled) {
        Endpoint endpoint = Endpoint.of(settings.get(), options);
        WireFormat format = new WireFormat(endpoint);
        HttpRequest request = format.request(texts, options.dimensions());
        for (int attempt = 1; ; attempt++) {
            Duration pause = backoff(attempt);
            try {
                ByteArrayOutputStream body = new ByteArrayOutputStream();
                HttpResponse<Void> response = send(endpoint, request, body, checkCancelled);
                int status = response.statusCode();
                if (status == 200) {
                    return new Vectors(format.vectors(body.toByteArray(), texts.size()));
                }
                WireFormat.Refusal refusal = format.refusal(body.toByteArray());
                CypherException failure = endpoint.failure(describe(status, refusal, attempt));
                if (objectsToInput(status, refusal)) {
                    return new Refused(String.valueOf(failure.getMessage()));
                }
                boolean mayPass = status >= 500 || status == 408 || (status == 429 && !refusal.outOfQuota());
                if (!mayPass || attempt == ATTEMPTS) {
                    throw failure;
                }
                pause = askedPause(response).orElse(pause);
            } catch (ExecutionException e) {
                requireWorthRetrying(e, attempt, endpoint);
            }
            sleep(pause, checkCancelled);
        }
    }

    /** llama.cpp, and Ollama in some versions, report a text that is too long as an error of their own. */
    private static boolean objectsToInput(int status, WireFormat.Refusal refusal) {
        return status == 400
                || status == 413
                || status == 422
                || (status == 500 && TOO_LONG.matcher(refusal.message()).find());
    }

    /** Only a connection that was made and then broke is. */
    private static void requireWorthRetrying(ExecutionException failure, int attempt, Endpoint endpoint) {
        Throwable cause = failure.getCause();
        if (cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException) {
            throw endpoint.failure("cannot be reached: the connection was refused or the host is unknown");
        }
        if (!(cause instanceof IOException)
                || cause instanceof SSLHandshakeException
                || cause.getCause() instanceof RuntimeException
                || attempt == ATTEMPTS) {
            throw endpoint.failure("failed" + (attempt > 1 ? " after " + attempt + " attempts: " : ": ") + cause);
        }
    }

    private static HttpResponse<Void> send(
            Endpoint endpoint, HttpRequest request, ByteArrayOutputStream body, Runnable checkCancelled)
            throws ExecutionException {
        Future<HttpResponse<Void>> exchange =
                Shared.CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofByteArrayConsumer(chunk -> {
                    chunk.ifPresent(body::writeBytes);
                    if (body.size() > MAX_REPLY_BYTES) {
                        throw new IllegalStateException("its reply is over " + (MAX_REPLY_BYTES >> 20) + " MB");
                    }
                }));
        try {
            return await(exchange, endpoint.timeout(), checkCancelled)
                    .orElseThrow(() -> endpoint.failure(
                            "timed out after " + endpoint.timeout().toMillis() + " ms (genai.timeout_ms)"));
        } finally {
            exchange.cancel(true);
        }
    }

    /** Waits in short steps, because nothing interrupts a thread inside PostgreSQL. Empty when time runs out. */
    private static <T> Optional<T> await(Future<T> future, Duration limit, Runnable checkCancelled)
            throws ExecutionException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (System.nanoTime() < deadline) {
            try {
                return Optional.of(future.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
            } catch (TimeoutException stillWaiting) {
                checkCancelled.run();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw Status.TERMINATED.exception("The wait for the embedding endpoint was interrupted", e);
            }
        }
        return Optional.empty();
    }

    private static void sleep(Duration pause, Runnable checkCancelled) {
        long deadline = System.nanoTime() + pause.toNanos();
        for (long left = pause.toNanos(); left > 0; left = deadline - System.nanoTime()) {
            LockSupport.parkNanos(Math.min(left, TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS)));
            checkCancelled.run();
        }
    }

    /** Three times longer each time, with jitter. */
    private static Duration backoff(int attempt) {
        double factor = Math.pow(3, attempt - 1) * ThreadLocalRandom.current().nextDouble(1, 1.5);
        return Duration.ofMillis((long) (FIRST_PAUSE.toMillis() * factor));
    }

    private static Optional<Duration> askedPause(HttpResponse<Void> response) {
        return number(response, "retry-after-ms")
                .or(() -> number(response, "Retry-After").map(seconds -> seconds * 1000))
                .map(millis -> Duration.ofMillis(Math.min(Math.round(millis), LONGEST_PAUSE.toMillis())));
    }

    private static Optional<Double> number(HttpResponse<Void> response, String header) {
        return response.headers()
                .firstValue(header)
                .filter(value -> value.matches("[0-9]{1,9}([.][0-9]+)?"))
                .map(Double::valueOf);
    }

    private static String describe(int status, WireFormat.Refusal refusal, int attempts) {
        String code = " (HTTP " + status + (attempts > 1 ? ", after " + attempts + " attempts)" : ")");
        if (status == 401 || status == 403) {
            // Providers quote a part of the key in these replies.
            return "refused the token: the key is missing, wrong or lacks access" + code;
        }
        if (status >= 300 && status < 400) {
            return "answered with a redirect" + code + ", which is never followed; set genai.endpoint to the final URL";
        }
        String cause = refusal.outOfQuota()
                ? "says that the quota is used up"
                : status == 429 ? "is over its rate limit" : status >= 500 ? "failed" : "refused the request";
        String quoted =
                refusal.message().substring(0, Math.min(refusal.message().length(), MAX_QUOTED_CHARS));
        return cause + code + (quoted.isEmpty() ? "" : ": " + quoted);
    }
}
