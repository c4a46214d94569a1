package org.ontograph.genai;

import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Where one request goes and how: the settings, with what the call chose in their place. */
record Endpoint(
        URI uri,
        Provider provider,
        @Nullable String model,
        @Nullable Integer dimensions,
        @Nullable String token,
        Duration timeout) {
    private static final Pattern DEPLOYMENT = Pattern.compile("/deployments/([^/]+)/");

    static Endpoint of(Map<String, String> settings, EmbeddingOptions options) {
        if (!"on".equals(settings.get("genai.enabled"))) {
            throw misconfigured("Embeddings are off. An administrator turns them on with"
                    + " og_set_setting('genai.enabled', 'on') and sets genai.endpoint");
        }
        URI uri = uri(settings.getOrDefault("genai.endpoint", ""));
        Provider provider = Objects.requireNonNullElseGet(
                options.provider(), () -> Provider.named(settings.getOrDefault("genai.provider", "ollama")));
        String model =
                first(options.model(), deployment(uri, options), settings.get("genai.model"), provider.defaultModel());
        if (model == null && provider == Provider.OLLAMA) {
            throw misconfigured("Ollama needs a model: set genai.model, or give `model` in the configuration");
        }
        String token = first(options.token(), settings.get("genai.token"));
        if (token != null && !token.chars().allMatch(c -> c > ' ' && c < 0x7f)) {
            throw misconfigured("The embedding token holds a space or a character that a header cannot carry");
        }
        Integer timeout = positive(settings, "genai.timeout_ms");
        return new Endpoint(
                uri,
                provider,
                model,
                options.dimensions() != null ? options.dimensions() : positive(settings, "genai.dimensions"),
                token,
                timeout != null ? Duration.ofMillis(timeout) : provider.defaultTimeout());
    }

    /** A failure that names the endpoint by its host alone, since the rest of an address can hold a secret. */
    CypherException failure(String what) {
        String message = "The embedding endpoint " + this + " " + withoutToken(what);
        return Status.EXTERNAL_RESOURCE_FAILED.exception(message);
    }

    String withoutToken(String text) {
        return token == null ? text : text.replace(token, "***");
    }

    @Override
    public String toString() {
        return uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort()) + " (" + provider.title() + ")";
    }

    private static URI uri(String address) {
        String advice = "The setting genai.endpoint must be a full URL, such as http://localhost:11434/api/embed";
        try {
            URI uri = new URI(address.strip());
            if (uri.getHost() == null || !List.of("http", "https").contains(String.valueOf(uri.getScheme()))) {
                throw misconfigured(advice);
            }
            return uri;
        } catch (URISyntaxException e) {
            throw misconfigured(advice + ": " + e.getReason());
        }
    }

    /** Azure's older addresses fix the deployment; its newer ones take it as the model. */
    private static @Nullable String deployment(URI uri, EmbeddingOptions options) {
        Matcher fixed = DEPLOYMENT.matcher(uri.getPath());
        if (options.deployment() != null && fixed.find() && !fixed.group(1).equals(options.deployment())) {
            throw Status.ARGUMENT_ERROR.exception(
                    "The setting genai.endpoint names another deployment than `" + options.deployment() + "`");
        }
        return options.deployment();
    }

    private static @Nullable Integer positive(Map<String, String> settings, String key) {
        String text = first(settings.get(key));
        if (text != null && !text.matches("[1-9][0-9]{0,8}")) {
            throw misconfigured("The setting " + key + " must be a positive integer");
        }
        return text == null ? null : Integer.valueOf(text);
    }

    private static @Nullable String first(@Nullable String... choices) {
        for (String choice : choices) {
            if (choice != null && !choice.isBlank()) {
                return choice.strip();
            }
        }
        return null;
    }

    private static CypherException misconfigured(String message) {
        return Status.PROCEDURE_CALL_FAILED.exception(message);
    }
}
