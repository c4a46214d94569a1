package org.ontograph.tests.generated;

import java.util.List;

/** Writes Cypher 25's vectors, made of an entity's small integers so that their sums are exact and many are equal. */
final class RandomVectors {
    /** The property that a vector is stored in. */
    static final String KEY = "vec";

    private static final List<String> COORDINATE_TYPES =
            List.of("INTEGER8", "INTEGER16", "INTEGER32", "INTEGER64", "FLOAT32", "FLOAT64");

    private final Draft draft;
    private final Dice dice;

    RandomVectors(Draft draft) {
        this.draft = draft;
        this.dice = draft.dice();
    }

    /** Null where the entity has no {@code i}. */
    String vector(Term entity) {
        return vector(entity, dice.pick(COORDINATE_TYPES));
    }

    /** A vector, or something computed from one. COSINE is left out, since its last digit may differ from Neo4j's. */
    String value(Term entity) {
        return switch (dice.between(0, 6)) {
            case 0, 1 -> vector(entity);
            case 2 -> stored(entity);
            case 3 -> "vector_norm(" + vector(entity) + dice.pick(", EUCLIDEAN)", ", MANHATTAN)");
            case 4 ->
                "vector_distance(" + vector(entity) + ", " + other(dice.pick(COORDINATE_TYPES)) + ", "
                        + dice.pick("EUCLIDEAN", "EUCLIDEAN_SQUARED", "MANHATTAN", "DOT", "HAMMING") + ")";
            default ->
                dice.pick("vector_dimension_count", "size", "toIntegerList", "toFloatList", "toString", "valueType")
                        + "(" + (dice.percent(60) ? vector(entity) : stored(entity)) + ")";
        };
    }

    String test(Term entity) {
        String type = dice.pick(COORDINATE_TYPES);
        String vector = dice.percent(50) ? vector(entity, type) : stored(entity);
        return switch (dice.between(0, 3)) {
            case 0 -> "(" + vector + " IS :: " + dice.pick("VECTOR", "VECTOR(2)", "VECTOR<" + type + ">(3)") + ")";
            case 1 -> vector + " IN " + dice.several(1, 3, () -> other(type));
            default -> vector + dice.pick(" = ", " <> ") + other(dice.percent(70) ? type : dice.pick(COORDINATE_TYPES));
        };
    }

    private static String stored(Term entity) {
        return entity + "." + KEY;
    }

    private String other(String type) {
        return vector(draft.variable(Term::isEntity).orElseThrow(), type);
    }

    private static String vector(Term entity, String type) {
        return "vector(CASE WHEN %1$s.i IS :: INTEGER NOT NULL THEN [%1$s.i %% 3, 1] END, 2, %2$s)"
                .formatted(entity, type);
    }
}
