package org.ontograph.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Made-up documents: clustered embeddings, and text whose words follow a power law. */
final class Documents {
    static final int COUNT = 20_000;
    static final int DIMENSIONS = 384;

    private static final int CLUSTERS = 200;
    private static final int WORDS = 20_000;
    private static final List<String> SYLLABLES =
            List.of("ka", "lo", "mi", "ne", "ru", "sa", "ti", "vo", "be", "da", "fu", "go", "he", "ja", "po", "zi");

    private Documents() {}

    static Map<String, Object> document(int id) {
        Random random = Read.random(-1 - id);
        return Map.of("id", id, "embedding", embedding(random), "text", words(random, 40 + random.nextInt(80), 4));
    }

    static double[] embedding(Random random) {
        Random centre = new Random(random.nextInt(CLUSTERS));
        double[] embedding = new double[DIMENSIONS];
        Arrays.setAll(embedding, i -> (float) (centre.nextGaussian() + 0.7 * random.nextGaussian()));
        return embedding;
    }

    /** @param skew the greater, the more often the commonest words come */
    static String words(Random random, int count, double skew) {
        return Stream.generate(() -> word((int) (WORDS * Math.pow(random.nextDouble(), skew))))
                .limit(count)
                .collect(Collectors.joining(" "));
    }

    static String word(int number) {
        StringBuilder word = new StringBuilder();
        for (int rest = number + SYLLABLES.size(); rest > 0; rest /= SYLLABLES.size()) {
            word.append(SYLLABLES.get(rest % SYLLABLES.size()));
        }
        return word.toString();
    }
}
