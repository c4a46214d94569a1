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
import java.util.stream.IntStream;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.routine.Signature;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The {@code genai.vector.*} function and procedures. */
public final class GenAi {
    private static final CypherType VECTOR = new CypherType.ListOf(FLOAT);
    private static final Value CONFIGURED_PROVIDER = new StringValue("");

    private GenAi() {}

    public static List<CypherFunction> functions() {
        List<Field> parameters = List.of(
                new Field("resource", STRING),
                new Field("provider", STRING, CONFIGURED_PROVIDER),
                new Field("configuration", MAP, MapValue.EMPTY));
        return List.of(new CypherFunction(
                "genai.vector.encode",
                "GenAI",
                "Gives the embedding of a text, from the configured endpoint.",
                List.of(new Signature(parameters, false, VECTOR)),
                (CypherFunction.Batched) GenAi::encode));
    }

    public static List<Procedure> procedures() {
        return List.of(
                ProcedureBuilder.reading("genai.vector.encodeBatch", "Gives the embedding of each text of a list.")
                        .takes("resources", new CypherType.ListOf(STRING))
                        .takes("provider", STRING, CONFIGURED_PROVIDER)
                        .takes("configuration", MAP, MapValue.EMPTY)
                        .yields(INTEGER, "index")
                        .yields(STRING, "resource")
                        .yields(VECTOR, "vector")
                        .perRow(GenAi::encodeBatch),
                ProcedureBuilder.reading("genai.vector.listEncodingProviders", "Lists the embedding providers.")
                        .yields(STRING, "name", "requiredConfigType", "optionalConfigType")
                        .yields(MAP, "defaultConfig")
                        .perRow((arguments, context) -> Arrays.stream(Provider.values())
                                .map(GenAi::describe)
                                .toList()));
    }

    private static List<Value> encode(List<Value[]> rows, QueryContext context) {
        Map<EmbeddingOptions, List<Integer>> rowsByOptions = new LinkedHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            EmbeddingOptions options = EmbeddingOptions.of(rows.get(row)[1], rows.get(row)[2]);
            rowsByOptions.computeIfAbsent(options, absent -> new ArrayList<>()).add(row);
        }
        Value[] results = new Value[rows.size()];
        rowsByOptions.forEach((options, alike) -> {
            List<Value> vectors =
                    embed(alike.stream().map(row -> rows.get(row)[0]).toList(), options, context);
            for (int i = 0; i < alike.size(); i++) {
                results[alike.get(i)] = vectors.get(i);
            }
        });
        return List.of(results);
    }

    private static List<Value[]> encodeBatch(Value[] arguments, QueryContext context) {
        if (!(arguments[0] instanceof ListValue resources)) {
            throw Status.ARGUMENT_ERROR.exception("The texts to embed must be a list, and must not be null");
        }
        List<Value> vectors = embed(resources.elements(), EmbeddingOptions.of(arguments[1], arguments[2]), context);
        return IntStream.range(0, resources.size())
                .mapToObj(i -> new Value[] {new IntegerValue(i), resources.get(i), vectors.get(i)})
                .toList();
    }

    /** A vector for each resource, and null for null or the empty text. */
    private static List<Value> embed(List<Value> resources, EmbeddingOptions options, QueryContext context) {
        List<String> texts = resources.stream()
                .filter(value -> !value.isNull())
                .map(GenAi::text)
                .toList();
        Map<String, ListValue> vectors = Embeddings.of(texts, options, context);
        return resources.stream()
                .map(value -> value.isNull() ? null : vectors.get(text(value)))
                .<Value>map(vector -> vector == null ? NullValue.NULL : vector)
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
