package org.ontograph.search.vector;

import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.genai.EmbeddingOptions;
import org.ontograph.genai.Embeddings;
import org.ontograph.search.index.SearchArguments;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.store.GraphSession;
import org.ontograph.store.StoredSession;

/**
 * Embeds the stale entities of an index, a batch in each step. What a failed call committed is no longer stale. An entity
 * whose text the endpoint refuses is reported, and stays stale.
 */
public final class EmbeddingRefresh implements Procedure.Steps {
    private static final int DEFAULT_BATCH_SIZE = 128;
    private static final int MOST_FAILURES_LISTED = 100;

    private final SearchIndex index;
    private final String source;
    private final int batchSize;
    private final long[] stale;
    private final Embeddings embeddings;
    private final List<Value> failures = new ArrayList<>();
    private long failed;
    private int done;
    private long refreshed;

    private EmbeddingRefresh(Value[] arguments, QueryContext context) {
        embeddings = new Embeddings(EmbeddingOptions.NONE, context);
        index = SearchIndex.find(context.service(GraphSession.class).stored(), IndexKind.VECTOR, arguments[0]);
        source = index.option(VectorConfig.SOURCE)
                .orElseThrow(() -> Status.PROCEDURE_CALL_FAILED.exception("The index '"
                        + index.definition().name() + "' names no text to embed: create it with the setting `"
                        + VectorConfig.SOURCE + "`"));
        MapValue options = SearchArguments.options(arguments[1], "options", List.of("batchSize"));
        batchSize = SearchArguments.count(options, "batchSize", 1, DEFAULT_BATCH_SIZE);
        index.requireKnownSources();
        stale = index.session().sql().longs("SELECT id FROM " + index.object("stale") + " ORDER BY id");
    }

    public static Procedure procedure() {
        return ProcedureBuilder.writing(
                        "ontograph.refreshEmbeddings",
                        "Embeds the source property of each entity whose vector is missing or outdated, in batches.")
                .takes("indexName", STRING)
                .takes("options", MAP, MapValue.EMPTY)
                .yields(INTEGER, "refreshed", "failed")
                .yields(new CypherType.ListOf(MAP), "failures")
                .stepwise(EmbeddingRefresh::new);
    }

    @Override
    public boolean step() {
        if (done == stale.length) {
            return false;
        }
        long[] batch = Arrays.copyOfRange(stale, done, done + Math.min(batchSize, stale.length - done));
        done += batch.length;
        List<? extends EntityValue> entities = index.entities(batch);
        Map<String, List<EntityValue>> owners = entities.stream()
                .collect(Collectors.groupingBy(this::sourceText, LinkedHashMap::new, Collectors.toList()));
        Map<String, ListValue> vectors =
                embeddings.skippingRefused(owners.keySet(), (text, reason) -> owners.getOrDefault(text, List.of())
                        .forEach(owner -> report(owner, reason)));

        // No lock is held while the endpoint works, so a text may have changed meanwhile; then it stays stale.
        StoredSession session = index.session();
        session.lock(entities);
        LongStream.Builder written = LongStream.builder();
        for (EntityValue entity : entities) {
            ListValue vector = vectors.get(sourceText(entity));
            if (vector != null) {
                session.setProperty(entity, index.definition().properties().get(0), checked(vector));
                written.add(entity.id());
                refreshed++;
            }
        }
        session.sql()
                .call(
                        "SELECT ontograph.mark_embedded(?::name, ?, ?::int8[])",
                        session.catalog().tables().schema(),
                        index.definition().id(),
                        written.build().toArray());
        return true;
    }

    @Override
    public List<Value[]> result() {
        return List.<Value[]>of(
                new Value[] {new IntegerValue(refreshed), new IntegerValue(failed), new ListValue(failures)});
    }

    private void report(EntityValue entity, String reason) {
        if (++failed <= MOST_FAILURES_LISTED) {
            failures.add(new MapValue(
                    Map.of("elementId", new StringValue(entity.elementId()), "reason", new StringValue(reason))));
        }
    }

    /** A list gives a line for each element. */
    private String sourceText(EntityValue entity) {
        return Lists.elements(entity.properties().getOrDefault(source, NullValue.NULL)).stream()
                .map(ValueText::toString)
                .collect(Collectors.joining("\n"));
    }

    private ListValue checked(ListValue vector) {
        if (index.definition().options().get(VectorConfig.DIMENSIONS) instanceof IntegerValue width
                && width.value() != vector.size()) {
            throw Status.PROCEDURE_CALL_FAILED.exception("The embedding endpoint gave " + vector.size()
                    + " dimensions, but the index '" + index.definition().name() + "' has " + width.value()
                    + ". Check genai.model and genai.dimensions");
        }
        return vector;
    }
}
