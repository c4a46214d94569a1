package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.List;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.similarity.Vectors;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.FloatList;
import org.ontograph.cypher.value.Value;

/** The functions of {@code gds} that read no graph. In a vector, null counts as zero. */
public enum ScalarFunctions implements FunctionDefinition.OfScalar {
    VERSION("gds.version() :: STRING", "The release of Graph Data Science whose interface the gds procedures have."),
    IS_LICENSED("gds.isLicensed() :: BOOLEAN", "False: no licence of Graph Data Science is in use."),
    NAN("gds.util.NaN() :: FLOAT", "Not a number."),
    INFINITY("gds.util.infinity() :: FLOAT", "Positive infinity."),
    IS_FINITE("gds.util.isFinite(value? :: NUMBER) :: BOOLEAN", "Whether it is a finite number."),
    IS_INFINITE("gds.util.isInfinite(value? :: NUMBER) :: BOOLEAN", "Whether it is infinite, NaN or null."),
    COSINE(similarity("cosine"), "The cosine of the angle between two vectors."),
    EUCLIDEAN(similarity("euclidean"), "One over one plus the distance between two vectors."),
    EUCLIDEAN_DISTANCE(similarity("euclideanDistance"), "The distance between two vectors."),
    PEARSON(similarity("pearson"), "The correlation of two vectors."),
    JACCARD(similarity("jaccard"), "The numbers that two lists share, over those that either has."),
    OVERLAP(similarity("overlap"), "The numbers that two lists share, over the length of the shorter.");

    private final FunctionDeclaration declaration;

    ScalarFunctions(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case VERSION -> toValue(LibraryProcedures.VERSION);
            case IS_LICENSED -> toValue(false);
            case NAN -> toValue(Double.NaN);
            case INFINITY -> toValue(Double.POSITIVE_INFINITY);
            case IS_FINITE, IS_INFINITE ->
                toValue((!call.isNull(0) && Double.isFinite(call.number(0))) == (this == IS_FINITE));
            case COSINE -> toValue(Vectors.cosine(vector(call, 0), vector(call, 1)));
            case EUCLIDEAN -> toValue(1 / (1 + Vectors.distance(vector(call, 0), vector(call, 1))));
            case EUCLIDEAN_DISTANCE -> toValue(Vectors.distance(vector(call, 0), vector(call, 1)));
            case PEARSON -> {
                double correlation = Vectors.cosine(Vectors.centred(vector(call, 0)), Vectors.centred(vector(call, 1)));
                yield toValue(Double.isNaN(correlation) ? 0 : correlation);
            }
            case JACCARD, OVERLAP -> toValue(share(sorted(call, 0), sorted(call, 1)));
        };
    }

    private double share(double[] one, double[] other) {
        if (this == JACCARD) {
            double shared = Vectors.shared(one, other);
            return one.length + other.length == 0 ? 1 : shared / (one.length + other.length - shared);
        }
        double shared = Vectors.shared(Arrays.stream(one).distinct().toArray(), other);
        return shared == 0 ? 0 : shared / Math.min(one.length, other.length);
    }

    private static String similarity(String name) {
        return "gds.similarity." + name + "(vector1 :: LIST<NUMBER>, vector2 :: LIST<NUMBER>) :: FLOAT";
    }

    private static double[] vector(Invocation call, int index) {
        if (call.listView(0).size() != call.listView(1).size()
                || call.listView(0).isEmpty()) {
            throw Settings.invalid("Vectors must be non-empty and of the same size");
        }
        List<Value> elements = call.list(index);
        return elements instanceof FloatList floats
                ? floats.floats()
                : elements.stream()
                        .mapToDouble(element -> element.isNull() ? 0 : call.number(element))
                        .toArray();
    }

    private static double[] sorted(Invocation call, int index) {
        return call.list(index).stream()
                .filter(element -> !element.isNull())
                .mapToDouble(call::number)
                .sorted()
                .toArray();
    }
}
