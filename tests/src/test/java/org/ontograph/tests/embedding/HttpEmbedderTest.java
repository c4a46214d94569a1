package org.ontograph.tests.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.genai.Embedder;
import org.ontograph.genai.EmbeddingCall;
import org.ontograph.genai.EmbeddingOptions;
import org.ontograph.genai.HttpEmbedder;
import org.ontograph.tests.embedding.EmbeddingStandIn.Api;
import org.ontograph.tests.embedding.EmbeddingStandIn.Reply;

class HttpEmbedderTest {
    private static final String TOKEN = "sk-very-secret";

    private final EmbeddingStandIn standIn = new EmbeddingStandIn(8);
    private final Map<String, String> settings = new HashMap<>(standIn.settings(Api.OPENAI));

    HttpEmbedderTest() throws IOException {}

    @AfterEach
    void stop() {
        standIn.close();
    }

    /** Goes through both ends of the SQL function's call, so that those are tried too. */
    private List<double[]> embed(String... texts) {
        Embedder.Reply reply = EmbeddingCall.client(request -> EmbeddingCall.serve(request, settings, () -> {}))
                .embed(List.of(texts), EmbeddingOptions.NONE, () -> {});
        return ((Embedder.Vectors) reply).vectors();
    }

    private void assertFails(String cause, int requests) {
        assertThatThrownBy(() -> embed("a", "b"))
                .isInstanceOf(CypherException.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining(TOKEN)
                .hasNoCause();
        assertThat(standIn.requests()).hasSize(requests);
    }

    @ParameterizedTest
    @EnumSource
    void givesEachTextItsVector(Api api) {
        settings.putAll(standIn.settings(api));
        settings.put("genai.token", TOKEN);
        standIn.requireToken(TOKEN);
        assertThat(embed("plum", "라일락 \"\0")).containsExactly(standIn.vectorOf("plum"), standIn.vectorOf("라일락 \"\0"));
    }

    @ParameterizedTest
    @EnumSource
    void namesABadKeyWithoutQuotingIt(Api api) {
        settings.putAll(standIn.settings(api));
        settings.put("genai.token", TOKEN);
        standIn.requireToken("another");
        assertFails("refused the token", 1);
    }

    @ParameterizedTest
    @EnumSource
    void retriesWhatMayPass(Api api) {
        settings.putAll(standIn.settings(api));
        standIn.answerWith(
                EmbeddingStandIn.error(api, 429, "slow down").withHeader("Retry-After", "0"),
                EmbeddingStandIn.error(api, 503, "queue full"));
        assertThat(embed("a")).containsExactly(standIn.vectorOf("a"));
        assertThat(standIn.requests()).hasSize(3);
    }

    @Test
    void retriesAConnectionThatBreaks() {
        standIn.answerWith(Reply.HANG_UP, Reply.HANG_UP);
        assertThat(embed("a")).containsExactly(standIn.vectorOf("a"));
        assertThat(standIn.requests()).hasSize(3);
    }

    @Test
    void pausesForTheMillisecondsThatAzureAsks() {
        settings.putAll(standIn.settings(Api.AZURE));
        standIn.answerWith(new Reply(429, "", Map.of("retry-after-ms", "700", "Retry-After", "0"), Duration.ZERO));
        long started = System.nanoTime();
        embed("a");
        assertThat(Duration.ofNanos(System.nanoTime() - started)).isGreaterThan(Duration.ofMillis(700));
    }

    @Test
    void waitsWhileOllamaLoadsItsModel() {
        settings.putAll(standIn.settings(Api.OLLAMA));
        standIn.answerWith(Reply.of(200, "{\"embeddings\": [[1, 0]]}").after(Duration.ofMillis(5500)));
        assertThat(embed("a")).containsExactly(new double[] {1, 0});
    }

    @Test
    void givesUpAfterFourAttempts() {
        settings.put("genai.token", TOKEN);
        Reply broken = EmbeddingStandIn.error(Api.OPENAI, 500, "lost " + TOKEN).withHeader("Retry-After", "0");
        standIn.answerWith(broken, broken, broken, broken, broken);
        assertFails("(HTTP 500, after 4 attempts): lost ***", 4);
    }

    @Test
    void doesNotRetryAnExhaustedQuota() {
        standIn.answerWith(Reply.of(429, "{\"error\": {\"message\": \"pay\", \"code\": \"insufficient_quota\"}}"));
        assertFails("quota is used up", 1);
    }

    @Test
    void quotesTheProviderOnAnUnknownModel() {
        settings.putAll(standIn.settings(Api.OLLAMA));
        settings.put("genai.model", "absent");
        assertFails("model \"absent\" not found", 1);
    }

    @Test
    void followsNoRedirect() {
        standIn.answerWith(Reply.of(307, "").withHeader("Location", standIn.endpoint(Api.OPENAI)));
        assertFails("redirect", 1);
    }

    @Test
    void timesOut() {
        settings.put("genai.timeout_ms", "100");
        standIn.answerWith(Reply.of(200, "").after(Duration.ofMinutes(1)));
        assertThatThrownBy(() -> embed("a")).hasMessageContaining("timed out after 100 ms");
    }

    @Test
    void stopsWaitingWhenCancelled() {
        settings.put("genai.timeout_ms", "60000");
        standIn.answerWith(Reply.of(200, "").after(Duration.ofMinutes(1)));
        Runnable cancelled = () -> {
            throw Status.TERMINATED.exception("cancelled");
        };
        assertThatThrownBy(() -> new HttpEmbedder(() -> settings).embed(List.of("a"), EmbeddingOptions.NONE, cancelled))
                .hasMessage("cancelled");
    }

    @Test
    void namesAShortReply() {
        standIn.answerWith(Reply.of(200, "{\"data\": [{\"index\": 0, \"embedding\": [1]}]}"));
        assertFails("gave 1 vectors for 2 texts", 1);
    }

    @Test
    void namesARepeatedIndex() {
        standIn.answerWith(
                Reply.of(200, "{\"data\": [{\"index\": 0, \"embedding\": [1]}, {\"index\": 0, \"embedding\": [1]}]}"));
        assertFails("repeated or unknown index 0", 1);
    }

    @Test
    void namesMixedWidths() {
        settings.putAll(standIn.settings(Api.OLLAMA));
        standIn.answerWith(Reply.of(200, "{\"embeddings\": [[1, 0], [1]]}"));
        assertFails("of 2 and of 1 dimensions", 1);
    }

    @Test
    void namesAReplyThatIsNotJson() {
        standIn.answerWith(Reply.of(200, "<html>"));
        assertFails("not JSON", 1);
    }

    @Test
    void namesAWidthBelowTheWantedOne() {
        settings.put("genai.dimensions", "16");
        assertFails("gave 8 dimensions where 16 are wanted", 1);
    }

    @Test
    void cutsToTheWantedWidthAndUnitLength() {
        settings.put("genai.dimensions", "2");
        standIn.answerWith(Reply.of(200, "{\"data\": [{\"index\": 0, \"embedding\": [3, 4, 12]}]}"));
        assertThat(embed("a")).containsExactly(new double[] {0.6, 0.8});
    }

    @Test
    void isOffByDefault() {
        settings.remove("genai.enabled");
        assertFails("Embeddings are off", 0);
    }

    @Test
    void refusesATokenThatNoHeaderCanCarry() {
        settings.put("genai.token", TOKEN + "\nHost: elsewhere");
        assertFails("a header cannot carry", 0);
    }
}
