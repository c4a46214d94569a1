package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** Lists made by changing, pairing or regrouping the elements of others. */
enum ApocListEdit implements FunctionDefinition.OfScalar {
    COMBINATIONS(
            "apoc.coll.combinations(coll? :: LIST<ANY>, minSelect :: INTEGER, maxSelect = -1 :: INTEGER) :: LIST<ANY>",
            "Every choice of so many elements."),
    DROP_DUPLICATE_NEIGHBORS(
            "apoc.coll.dropDuplicateNeighbors(list :: LIST<ANY>) :: LIST<ANY>",
            "Keeps one of each run of equal elements."),
    FILL("apoc.coll.fill(item? :: STRING, count :: INTEGER) :: LIST<ANY>", "A list of one value, so many times."),
    FLATTEN(
            "apoc.coll.flatten(coll? :: LIST<ANY>, recursive = false :: BOOLEAN) :: LIST<ANY>",
            "Replaces inner lists by their elements."),
    INSERT(
            "apoc.coll.insert(coll :: LIST<ANY>, index :: INTEGER, value? :: ANY) :: LIST<ANY>",
            "Puts a value in at a position."),
    INSERT_ALL(
            "apoc.coll.insertAll(coll :: LIST<ANY>, index :: INTEGER, values? :: LIST<ANY>) :: LIST<ANY>",
            "Puts values in at a position."),
    PAIR_WITH_OFFSET(
            "apoc.coll.pairWithOffset(coll :: LIST<ANY>, offset :: INTEGER) :: LIST<ANY>",
            "Pairs each element with the one so many places on."),
    PAIRS(
            "apoc.coll.pairs(list :: LIST<ANY>) :: LIST<ANY>",
            "Pairs each element with the next, and the last with null."),
    PAIRS_MIN("apoc.coll.pairsMin(list :: LIST<ANY>) :: LIST<ANY>", "Pairs each element but the last with the next."),
    PARTITION(
            "apoc.coll.partition(coll? :: LIST<ANY>, batchSize :: INTEGER) :: LIST<ANY>",
            "Cuts a list into parts of one size."),
    REMOVE(
            "apoc.coll.remove(coll :: LIST<ANY>, index :: INTEGER, length = 1 :: INTEGER) :: LIST<ANY>",
            "Takes elements out at a position."),
    SET(
            "apoc.coll.set(coll :: LIST<ANY>, index :: INTEGER, value? :: ANY) :: LIST<ANY>",
            "Replaces the element at a position."),
    ZIP(
            "apoc.coll.zip(list1 :: LIST<ANY>, list2 :: LIST<ANY>) :: LIST<ANY>",
            "Pairs the elements of two lists by position.");

    private final FunctionDeclaration declaration;

    ApocListEdit(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case COMBINATIONS -> combinations(call);
            case DROP_DUPLICATE_NEIGHBORS -> withoutRuns(call.list(0));
            case FILL -> fill(call);
            case FLATTEN -> flatten(call);
            case INSERT -> splice(call, 0, call.isNull(2) ? List.of() : List.of(call.value(2)));
            case INSERT_ALL -> splice(call, 0, call.list(2));
            case PAIR_WITH_OFFSET -> zip(call, call.list(0).size(), call.list(0), call.position(1));
            case PAIRS -> zip(call, call.list(0).size() < 2 ? 0 : call.list(0).size(), call.list(0), 1);
            case PAIRS_MIN -> zip(call, call.list(0).size() - 1, call.list(0), 1);
            case PARTITION -> partition(call.list(0), call.position(1));
            case REMOVE -> splice(call, Math.max(0, call.position(2)), List.of());
            case SET -> call.isNull(2) ? call.value(0) : splice(call, 1, List.of(call.value(2)));
            case ZIP -> zip(call, call.list(1).isEmpty() ? 0 : call.list(0).size(), call.list(1), 0);
        };
    }

    /** A position outside the list changes nothing. */
    private static Value splice(Invocation call, int removed, List<Value> inserted) {
        List<Value> list = new ArrayList<>(call.list(0));
        int index = call.position(1);
        if (index >= 0 && index <= list.size() - Math.min(removed, 1)) {
            list.subList(index, index + Math.min(removed, list.size() - index)).clear();
            list.addAll(index, inserted);
        }
        return toValue(list);
    }

    private static Value zip(Invocation call, int size, List<Value> right, long offset) {
        List<Value> left = call.list(0);
        call.requireList(4L * size);
        return toValue(IntStream.range(0, size)
                .mapToObj(i -> ListValue.of(
                        left.get(i),
                        i + offset >= 0 && i + offset < right.size() ? right.get((int) (i + offset)) : NULL))
                .toList());
    }

    private static Value withoutRuns(List<Value> list) {
        return toValue(IntStream.range(0, list.size())
                .filter(i -> !list.get(i).equals(i == 0 ? NULL : list.get(i - 1)))
                .mapToObj(list::get)
                .toList());
    }

    private static Value fill(Invocation call) {
        call.requireList(Math.max(0, call.integer(1)));
        return toValue(Collections.nCopies(call.position(1), call.value(0)));
    }

    private static Value flatten(Invocation call) {
        List<Value> flat = new ArrayList<>();
        flattenInto(flat, call.list(0), call.bool(1) ? Integer.MAX_VALUE : 1, call);
        return toValue(flat);
    }

    private static void flattenInto(List<Value> flat, List<Value> list, int levels, Invocation call) {
        call.guard().poll();
        call.requireList((long) flat.size() + list.size());
        for (Value element : list) {
            if (levels > 0 && element instanceof ListValue inner) {
                flattenInto(flat, inner.elements(), levels - 1, call);
            } else {
                flat.add(element);
            }
        }
    }

    private static Value partition(List<Value> list, int size) {
        if (size < 1) {
            throw new IllegalArgumentException("The batch size must be at least 1");
        }
        return toValue(IntStream.range(0, list.isEmpty() ? 0 : (list.size() - 1) / size + 1)
                .map(part -> part * size)
                .mapToObj(start -> toValue(list.subList(start, start + Math.min(size, list.size() - start))))
                .toList());
    }

    private static Value combinations(Invocation call) {
        List<Value> list = call.list(0);
        int least = call.position(1);
        int most = call.position(2) == -1 ? least : call.position(2);
        List<Value> choices = new ArrayList<>();
        for (int size = least; least > 0 && most <= list.size() && size <= most; size++) {
            int[] chosen = IntStream.range(0, size).toArray();
            do {
                call.guard().poll();
                call.requireList((choices.size() + 1L) * (size + 2));
                choices.add(toValue(Arrays.stream(chosen).mapToObj(list::get).toList()));
            } while (advance(chosen, list.size()));
        }
        return toValue(choices);
    }

    /** Steps to the next choice in colexicographic order; false after the last. */
    private static boolean advance(int[] chosen, int count) {
        for (int i = 0; i < chosen.length; i++) {
            if (chosen[i] + 1 < (i + 1 < chosen.length ? chosen[i + 1] : count)) {
                chosen[i]++;
                return true;
            }
            chosen[i] = i;
        }
        return false;
    }
}
