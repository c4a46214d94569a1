package org.ontograph.store.cache;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LruCacheTest {
    private final LruCache<String, Integer> cache = new LruCache<>(3, 6, String::length);

    @Test
    void dropsTheLeastRecentlyUsedEntryWhenFull() {
        cache.put("a", 1);
        cache.put("b", 2);
        cache.put("c", 3);
        assertThat(cache.computeIfAbsent("a", key -> 0)).isEqualTo(1);

        assertThat(cache.put("d", 4)).containsExactly(2);
        assertThat(cache.values()).containsExactly(3, 1, 4);
    }

    @Test
    void weighsEachKeyOnceAndOnlyWhileItIsHeld() {
        cache.put("aaa", 1);
        cache.put("aaa", 2);
        cache.put("bbb", 3);
        cache.remove("bbb");

        assertThat(cache.put("ccc", 4)).isEmpty();
        assertThat(cache.put("dddd", 5)).containsExactly(2, 4);
    }

    @Test
    void dropsNothingForAKeyThatCouldNeverFit() {
        cache.put("a", 1);

        assertThat(cache.put("too heavy", 2)).isEmpty();
        assertThat(cache.values()).containsExactly(1);
    }
}
