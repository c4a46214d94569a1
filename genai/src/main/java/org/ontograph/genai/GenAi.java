package org.ontograph.genai;

import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.routine.Signature;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/** The functions and procedures that embed: {@code genai.vector.*}, which gives lists, and {@code ai.text.*}, which gives vectors. */
public final class GenAi {
    /** The names, the configuration and the results of one of the two families. */
    private record Family(
            String function,
            String listing,
            CypherType type,
            BiFunction<Value, Value, EmbeddingOptions> options,
            Function<ListValue, Value> result) {}

    private static final List<Family> FAMILIES = List.of(
            new Family(
                    "genai.vector.encode",
                    "genai.vector.listEncodingProviders",
                    new CypherType.ListOf(FLOAT),
                    EmbeddingOptions::of,
                    list -> list),
            new Family(
                    "ai.text.embed",
                    "ai.text.embed.providers",
                    CypherType.VectorOf.ANY,
                    EmbeddingOptions::ofVendor,
                    list -> VectorValue.of(CoordinateType.FLOAT32, list.elements())));

    private static final Value CONFIGURED_PROVIDER = new StringValue("");

    private GenAi() {}

    public static List<CypherFunction> functions() {
        List<Field> parameters = List.of(
                new Field("resource", STRING),
                new Field("provider", STRING, CONFIGURED_PROVIDER),
                new Field("configuration", MAP, MapValue.EMPTY));
        return FAMILIES.stream()
                .map(family -> new CypherFunction(
                        family.function(),
                        "GenAI",
                        "Gives the embedding of a text, from the configured endpoint.",
                        List.of(new Signature(parameters, false, family.type())),
                        (CypherFunction.Batched) (rows, context) -> encode(family, rows, context)))
                .toList();
    }

    public static List<Procedure> procedures() {
        return FAMILIES.stream().flatMap(GenAi::procedures).toList();
    }

    private static Stream<Procedure> procedures(Family family) {
        return Stream.of(
                ProcedureBuilder.reading(family.function() + "Batch", "Gives the embedding of each text of a list.")
                        .takes("resources", new CypherType.ListOf(STRING))
                        .takes("provider", STRING, CONFIGURED_PROVIDER)
                        .takes("configuration", MAP, MapValue.EMPTY)
                        .yields(INTEGER, "index")
                        .yields(STRING, "resource")
                        .yields(family.type(), "vector")
                        .perRow((arguments, context) -> encodeBatch(family, arguments, context)),
                ProcedureBuilder.reading(family.listing(), "Lists the embedding providers.")
                        .yields(STRING, "name", "requiredConfigType", "optionalConfigType")
                        .yields(MAP, "defaultConfig")
                        .perRow((arguments, context) -> Arrays.stream(Provider.values())
                                .map(GenAi::describe)
                                .toList()));
    }

    private static List<Value> encode(Family family, List<Value[]> rows, QueryContext context) {
        Map<EmbeddingOptions, List<Integer>> rowsByOptions = new LinkedHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            EmbeddingOptions options = family.options().apply(rows.get(row)[1], rows.get(row)[2]);
            rowsByOptions.computeIfAbsent(options, absent -> new ArrayList<>()).add(row);
        }
        Value[] results = new Value[rows.size()];
        rowsByOptions.forEach((options, alike) -> {
            List<Value> vectors =
                    embed(family, alike.stream().map(row -> rows.get(row)[0]).toList(), options, context);
            for (int i = 0; i < alike.size(); i++) {
                results[alike.get(i)] = vectors.get(i);
            }
        });
        return List.of(results);
    }

    private static List<Value[]> encodeBatch(Family family, Value[] arguments, QueryContext context) {
        if (!(arguments[0] instanceof ListValue resources)) {
            throw Status.ARGUMENT_ERROR.exception("The texts to embed must be a list, and must not be null");
        }
        List<Value> vectors =
                embed(family, resources.elements(), family.options().apply(arguments[1], arguments[2]), context);
        return IntStream.range(0, resources.size())
                .mapToObj(i -> new Value[] {new IntegerValue(i), resources.get(i), vectors.get(i)})
                .toList();
    }

    /** A vector for each resource, and null for null or the empty text. */
    private static List<Value> embed(
            Family family, List<Value> resources, EmbeddingOptions options, QueryContext context) {
        List<String> texts = resources.stream()
                .filter(value -> !value.isNull())
                .map(GenAi::text)
                .toList();
        Map<String, ListValue> vectors = Embeddings.of(texts, options, context);
        return resources.stream()
                .map(value -> value.isNull() ? null : vectors.get(text(value)))
                .<Value>map(vector ->
                        vector == null ? NullValue.NULL : family.result().apply(vector))
                .toList();
    }

    private static String text(Value resource) {
        if (resource instanceof StringValue text) {
            return text.value();
        }
        throw Status.TYPE_ERROR.exception("Only a STRING can be embedded, not a value of type " + resource.kind());
    }

    private static Value[] describe(Provider provider) {
        String azure = provider == Provider.AZURE_OPENAI ? ", resource :: STRING, deployment :: STRING" : "";
        String model = provider.defaultModel();
        return new Value[] {
            new StringValue(provider.title()),
            new StringValue("{ }"),
            new StringValue("{ token :: STRING, model :: STRING, dimensions :: INTEGER" + azure + " }"),
            model == null ? MapValue.EMPTY : new MapValue(Map.of("model", new StringValue(model)))
        };
    }
}
