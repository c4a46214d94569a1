package org.ontograph.cypher.function.number;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.FloatList;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Value;

/** The similarity of two vectors, from 0 to 1, in the single precision that vector indexes score in. */
public enum VectorFunction implements FunctionDefinition.OfScalar {
    COSINE(
            "vector.similarity.cosine(a :: LIST<NUMBER>, b :: LIST<NUMBER>) :: FLOAT",
            "How alike two vectors point: 1 for the same direction, 0 for opposite ones."),
    EUCLIDEAN(
            "vector.similarity.euclidean(a :: LIST<NUMBER>, b :: LIST<NUMBER>) :: FLOAT",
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
        return Status.ARGUMENT_ERROR.exception("Invalid input for '" + call.function() + "()': " + reason);
    }
}
