package org.ontograph.genai;

import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.ontograph.cypher.error.Status;

/** Calls the endpoint that the settings name. It follows no redirect, and retries only what may pass. */
public final class HttpEmbedder implements Embedder {
    private static final int ATTEMPTS = 4;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);
    private static final long POLL_MILLIS = 50;
    private static final int MAX_REPLY_BYTES = 32 << 20;
    private static final int MAX_QUOTED_CHARS = 300;

    private final Supplier<Map<String, String>> settings;

    /** Starts threads, so it is made on first use. */
    private static final class Shared {
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .build();
    }

    /** @param settings gives the current {@code genai.*} settings, the token among them */
    public HttpEmbedder(Supplier<Map<String, String>> settings) {
        this.settings = settings;
    }

    @Override
    public List<double[]> embed(List<String> texts, EmbeddingOptions options, Runnable checkCancelled) {
        Endpoint endpoint = Endpoint.of(settings.get(), options);
        WireFormat format = new WireFormat(endpoint);
        HttpRequest request = format.request(texts, options.dimensions());
        for (int attempt = 1; ; attempt++) {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            HttpResponse<Void> response = send(endpoint, request, body, checkCancelled);
            int status = response.statusCode();
            if (status == 200) {
                return format.vectors(body.toByteArray(), texts.size());
            }
            WireFormat.Refusal refusal = format.refusal(body.toByteArray());
            boolean mayPass = status >= 500 || (status == 429 && !refusal.outOfQuota());
            if (!mayPass || attempt == ATTEMPTS) {
                throw endpoint.failure(describe(status, refusal, attempt));
            }
            await(new CompletableFuture<>(), pause(response, attempt), checkCancelled, endpoint);
        }
    }

    private static HttpResponse<Void> send(
            Endpoint endpoint, HttpRequest request, ByteArrayOutputStream body, Runnable checkCancelled) {
        Future<HttpResponse<Void>> exchange =
                Shared.CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofByteArrayConsumer(chunk -> {
                    chunk.ifPresent(body::writeBytes);
                    if (body.size() > MAX_REPLY_BYTES) {
                        throw new IllegalStateException("its reply is over " + (MAX_REPLY_BYTES >> 20) + " MB");
                    }
                }));
        try {
            return await(exchange, endpoint.timeout(), checkCancelled, endpoint)
                    .orElseThrow(() -> endpoint.failure(
                            "timed out after " + endpoint.timeout().toMillis() + " ms (genai.timeout_ms)"));
        } finally {
            exchange.cancel(true);
        }
    }

    /** Waits in short steps, because nothing interrupts a thread inside PostgreSQL. Empty when time runs out. */
    private static <T> Optional<T> await(Future<T> future, Duration limit, Runnable checkCancelled, Endpoint endpoint) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (System.nanoTime() < deadline) {
            try {
                return Optional.of(future.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
            } catch (TimeoutException stillWaiting) {
                checkCancelled.run();
            } catch (ExecutionException e) {
                throw endpoint.failure(
                        e.getCause() instanceof ConnectException
                                ? "cannot be reached: the connection was refused or the host is unknown"
                                : "failed: " + e.getCause());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw Status.TERMINATED.exception("The wait for the embedding endpoint was interrupted", e);
            }
        }
        return Optional.empty();
    }

    /** As long as the endpoint asks, within a bound; otherwise three times longer each time, with jitter. */
    private static Duration pause(HttpResponse<Void> response, int attempt) {
        double factor = Math.pow(3, attempt - 1) * ThreadLocalRandom.current().nextDouble(1, 1.5);
        return response.headers()
                .firstValue("Retry-After")
                .filter(seconds -> seconds.matches("[0-9]{1,9}"))
                .map(seconds -> Duration.ofSeconds(Math.min(Long.parseLong(seconds), LONGEST_PAUSE.toSeconds())))
                .orElse(Duration.ofMillis((long) (FIRST_PAUSE.toMillis() * factor)));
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
