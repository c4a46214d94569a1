package org.ontograph.search.index;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ontograph.cypher.value.Value;

/** Cuts a batch of calls into runs that can share work. */
public final class CallBatches {
    private CallBatches() {}

    /** Hands over, in order, each longest run of calls with equal keys. */
    public static <K> void forEach(
            List<Value[]> calls, Function<Value[], K> keyOf, BiConsumer<K, List<Value[]>> action) {
        int start = 0;
        while (start < calls.size()) {
            K key = keyOf.apply(calls.get(start));
            int end = start + 1;
            while (end < calls.size() && key.equals(keyOf.apply(calls.get(end)))) {
                end++;
            }
            action.accept(key, calls.subList(start, end));
            start = end;
        }
    }
}
