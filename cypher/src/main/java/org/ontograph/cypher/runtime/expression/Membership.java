package org.ontograph.cypher.runtime.expression;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.RunLocal;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Comparisons;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerRange;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** IN. A list that is searched again and again is hashed, be it a parameter or what an earlier clause collected. */
final class Membership {
    private static final int SMALLEST_HASHED_LIST = 8;
    private static final int SEARCHES_BEFORE_HASHING = 4;
    private static final long ENTRY_BYTES = 48;

    private final Execution execution;
    private ListValue list = ListValue.EMPTY;
    private int searches;
    private @Nullable Set<Value> elements;

    private Membership(Execution execution) {
        this.execution = execution;
    }

    static Evaluator of(Evaluator element, Evaluator list, Compilation compilation) {
        RunLocal<Membership> state = compilation.newLocal(Membership::new);
        return (row, execution) -> {
            Value sought = element.evaluate(row, execution);
            Value searched = list.evaluate(row, execution);
            return searched instanceof ListValue candidates
                            && candidates.size() >= SMALLEST_HASHED_LIST
                            && isHashable(sought, candidates)
                    ? execution.get(state).search(sought, candidates)
                    : Comparisons.in(sought, searched);
        };
    }

    /** For these, equality is equivalence, and only a null in the list leaves the answer open. */
    private static boolean isHashable(Value sought, ListValue candidates) {
        return (sought instanceof EntityValue || sought instanceof StringValue || sought instanceof IntegerValue)
                && !(candidates.elements() instanceof IntegerRange);
    }

    @SuppressWarnings("ReferenceEquality")
    private Value search(Value sought, ListValue candidates) {
        if (candidates != list) {
            if (elements != null) {
                execution.release(ENTRY_BYTES * list.size());
            }
            list = candidates;
            searches = 0;
            elements = null;
        }
        if (elements == null) {
            if (++searches < SEARCHES_BEFORE_HASHING) {
                return Comparisons.in(sought, candidates);
            }
            execution.reserve(ENTRY_BYTES * list.size());
            elements = new HashSet<>(list.elements());
        }
        if (elements.contains(sought)) {
            return BooleanValue.TRUE;
        }
        return elements.contains(NullValue.NULL) ? NullValue.NULL : BooleanValue.FALSE;
    }
}
