package org.ontograph.transfer.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ontograph.transfer.SourceLocation;

class NodeKeysTest {
    @Test
    void agreesWithAMapWhileItGrows() {
        Random random = new Random(14);
        NodeKeys keys = new NodeKeys();
        Map<String, Long> ids = new HashMap<>();
        for (long id = 0; id < 50_000; id++) {
            String key = "ключ " + random.nextInt(100_000);
            Long earlier = ids.putIfAbsent(key, id);
            assertThat(keys.add(key, id, placeOf(id)))
                    .isEqualTo(Optional.ofNullable(earlier).map(NodeKeysTest::placeOf));
        }
        List<String> all =
                IntStream.range(0, 100_000).mapToObj(number -> "ключ " + number).toList();
        assertThat(keys.idsOf(all))
                .isEqualTo(all.stream()
                        .mapToLong(key -> ids.getOrDefault(key, NodeKeys.ABSENT))
                        .toArray());
    }

    private static SourceLocation placeOf(long id) {
        return new SourceLocation("file " + id / 1000, id << 20);
    }
}
