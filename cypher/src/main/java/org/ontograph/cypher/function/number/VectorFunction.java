package org.ontograph.cypher.function.number;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.FloatList;
import org.ontograph.cypher.value.NumberLists;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/** Makes and measures vectors. Distances and similarities are computed in the single precision that vector indexes score in. */
public enum VectorFunction implements FunctionDefinition.OfScalar {
    VECTOR(
            "vector(vectorValue :: STRING | LIST<NUMBER>, dimension :: INTEGER, coordinateType :: STRING) :: VECTOR",
            "Makes a vector from a list of numbers or its text, as in vector([1, 2], 2, FLOAT32)."),
    DIMENSION_COUNT("vector_dimension_count(input :: VECTOR) :: INTEGER", "The number of a vector's coordinates."),
    DISTANCE(
            "vector_distance(vector1 :: VECTOR, vector2 :: VECTOR, metric :: STRING) :: FLOAT",
            "How far apart two vectors are, by EUCLIDEAN, EUCLIDEAN_SQUARED, MANHATTAN, COSINE, DOT or HAMMING."),
    NORM(
            "vector_norm(vector :: VECTOR, metric :: STRING) :: FLOAT",
            "How far a vector is from the origin, by EUCLIDEAN or MANHATTAN."),
    COSINE(
            "vector.similarity.cosine(a :: VECTOR | LIST<NUMBER>, b :: VECTOR | LIST<NUMBER>) :: FLOAT",
            "How alike two vectors point: 1 for the same direction, 0 for opposite ones."),
    EUCLIDEAN(
            "vector.similarity.euclidean(a :: VECTOR | LIST<NUMBER>, b :: VECTOR | LIST<NUMBER>) :: FLOAT",
            "How near two vectors are: 1 / (1 + the square of their distance).");

    private final FunctionDeclaration declaration;

    VectorFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case VECTOR -> make(call);
            case DIMENSION_COUNT -> toValue(typed(call, 0).dimension());
            case DISTANCE -> toValue(VectorMetric.named(call.string(2)).between(typed(call, 0), typed(call, 1)));
            case NORM -> toValue(VectorMetric.named(call.string(1)).fromOrigin(typed(call, 0)));
            case COSINE, EUCLIDEAN -> similarity(call);
        };
    }

    private static VectorValue typed(Invocation call, int index) {
        return call.as(VectorValue.class, "a vector", call.value(index));
    }

    private static Value make(Invocation call) {
        VectorValue.requireDimension(call.integer(1));
        CoordinateType type = CoordinateType.named(call.string(2))
                .orElseThrow(() -> invalid(call, "There is no coordinate type " + call.string(2) + "."));
        List<Value> numbers = call.value(0) instanceof StringValue text
                ? NumberLists.parse(text.value())
                        .orElseThrow(() -> call.mismatch("the text of a list of numbers", text))
                : call.listView(0);
        if (numbers.size() != call.integer(1)) {
            throw Status.TYPE_ERROR.exception("Expected a VECTOR<%s>(%d), but got VECTOR<%s>(%d)"
                    .formatted(type, call.integer(1), type, numbers.size()));
        }
        return VectorValue.of(type, numbers);
    }

    private Value similarity(Invocation call) {
        double[] a = vector(call, 0);
        double[] b = vector(call, 1);
        if (a.length != b.length) {
            throw invalid(call, "The supplied vectors do not have the same number of dimensions.");
        }
        return toValue(this == COSINE ? cosine(call, a, b) : euclidean(call, a, b));
    }

    private static float cosine(Invocation call, double[] a, double[] b) {

        double squareOfA = 0;
        double squareOfB = 0;
        for (int i = 0; i < a.length; i++) {

            squareOfA += a[i] * a[i];
            squareOfB += b[i] * b[i];
        }
        requireValid(call, 0, squareOfA > 0 && Double.isFinite(squareOfA));
        requireValid(call, 1, squareOfB > 0 && Double.isFinite(squareOfB));
        double scaleOfA = 1 / Math.sqrt(squareOfA);
        double scaleOfB = 1 / Math.sqrt(squareOfB);
        float cosine = 0;
        for (int i = 0; i < a.length; i++) {
            cosine += (float) (a[i] * scaleOfA) * (float) (b[i] * scaleOfB);
        }
        return Math.max(0, (1 + cosine) / 2);
    }

    private static float euclidean(Invocation call, double[] a, double[] b) {
        float square = 0;
        for (int i = 0; i < a.length; i++) {
            requireValid(call, 0, Float.isFinite((float) a[i]));
            requireValid(call, 1, Float.isFinite((float) b[i]));
            float difference = (float) a[i] - (float) b[i];
            square += difference * difference;
        }
        return 1 / (1 + square);
    }

    private static double[] vector(Invocation call, int index) {
        if (call.value(index) instanceof VectorValue vector) {
            return vector.toDoubles();
        }
        List<Value> elements = call.list(index);
        requireValid(call, index, !elements.isEmpty());
        if (elements instanceof FloatList unboxed) {
            return unboxed.floats();
        }
        double[] vector = new double[elements.size()];
        Arrays.setAll(vector, i -> elements.get(i) instanceof NumberValue number ? number.asDouble() : Double.NaN);
        return vector;
    }

    private static void requireValid(Invocation call, int index, boolean valid) {
        if (!valid) {
            throw invalid(
                    call,
                    "Argument " + (index == 0 ? "a" : "b") + " is not a valid vector for this similarity function.");
        }
    }

    private static CypherException invalid(Invocation call, String reason) {
        return Status.ARGUMENT_ERROR
                .exception("Invalid input for '" + call.function() + "()': " + reason)
                .as(GqlStatus.INVALID_FUNCTION_ARGUMENT);
    }
}
