package org.ontograph.genai;

import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;

/** A format that an embedding endpoint speaks. Declared in the order of their names. */
public enum Provider {
    AZURE_OPENAI("AzureOpenAI", null),
    OLLAMA("Ollama", null),
    OPENAI("OpenAI", "text-embedding-ada-002");

    private final String title;
    private final @Nullable String defaultModel;

    Provider(String title, @Nullable String defaultModel) {
        this.title = title;
        this.defaultModel = defaultModel;
    }

    static Provider named(String name) {
        return Arrays.stream(values())
                .filter(provider -> provider.title.equalsIgnoreCase(name.replace("-", "")))
                .findFirst()
                .orElseThrow(() -> Status.ARGUMENT_ERROR.exception("There is no embedding provider `" + name
                        + "`; there are "
                        + Arrays.stream(values()).map(Provider::title).collect(Collectors.joining(", "))));
    }

    /** Ollama loads a model while the first request waits, for up to five minutes, and gives up if the caller does. */
    Duration defaultTimeout() {
        return this == OLLAMA ? Duration.ofMinutes(5) : Duration.ofSeconds(30);
    }

    String title() {
        return title;
    }

    @Nullable
    String defaultModel() {
        return defaultModel;
    }
}
