package org.ontograph.cypher.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Comparisons;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** The {@code coll.*} functions. */
enum CollectionFunction implements FunctionDefinition.OfScalar {
    DISTINCT(
            "coll.distinct(list :: LIST<ANY>) :: LIST<ANY>", "A list without the elements that repeat an earlier one."),
    FLATTEN(
            "coll.flatten(list :: LIST<ANY>, depth = 1 :: INTEGER) :: LIST<ANY>",
            "A list with the elements of its inner lists in their places, down to a depth."),
    INDEX_OF(
            "coll.indexOf(list :: LIST<ANY>, value :: ANY) :: INTEGER",
            "The position of the first element that equals a value, or -1."),
    INSERT(
            "coll.insert(list :: LIST<ANY>, index :: INTEGER, value? :: ANY) :: LIST<ANY>",
            "A list with one more element, at a position."),
    MAX("coll.max(list :: LIST<ANY>) :: ANY", "The element that ORDER BY puts last."),
    MIN("coll.min(list :: LIST<ANY>) :: ANY", "The element that ORDER BY puts first."),
    REMOVE(
            "coll.remove(list :: LIST<ANY>, index :: INTEGER) :: LIST<ANY>",
            "A list without the element at a position."),
    SORT("coll.sort(list :: LIST<ANY>) :: LIST<ANY>", "A list in the order of ORDER BY.");

    private final FunctionDeclaration declaration;

    CollectionFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        List<Value> list = call.list(0);
        Comparator<Value> order = (a, b) -> {
            call.guard().poll();
            return Ordering.compare(a, b);
        };
        return switch (this) {
            case DISTINCT -> ListValue.copyOf(new LinkedHashSet<>(list));
            case FLATTEN -> toValue(flatten(list, within(call, Long.MAX_VALUE), new ArrayList<>()));
            case INDEX_OF -> toValue(indexOf(list, call.value(1)));
            case INSERT -> {
                List<Value> longer = new ArrayList<>(list);
                longer.add(within(call, list.size()), call.value(2));
                yield toValue(longer);
            }
            case MAX -> list.stream().max(order).orElse(NullValue.NULL);
            case MIN -> list.stream().min(order).orElse(NullValue.NULL);
            case REMOVE -> {
                List<Value> shorter = new ArrayList<>(list);
                shorter.remove(within(call, list.size() - 1L));
                yield toValue(shorter);
            }
            case SORT -> toValue(list.stream().sorted(order).toList());
        };
    }

    /** The second argument, which is from 0 to a bound. */
    private static int within(Invocation call, long most) {
        if (call.integer(1) < 0 || call.integer(1) > most) {
            throw Status.ARGUMENT_ERROR
                    .exception("Function argument to '" + call.function() + "()' is out of range: " + call.integer(1))
                    .as(GqlStatus.INVALID_FUNCTION_ARGUMENT);
        }
        return call.position(1);
    }

    private static List<Value> flatten(List<Value> list, int depth, List<Value> flat) {
        for (Value element : list) {
            if (depth > 0 && Lists.isList(element)) {
                flatten(Lists.elements(element), depth - 1, flat);
            } else {
                flat.add(element);
            }
        }
        return flat;
    }

    private static int indexOf(List<Value> list, Value sought) {
        for (int i = 0; i < list.size(); i++) {
            if (Comparisons.equal(list.get(i), sought) == BooleanValue.TRUE) {
                return i;
            }
        }
        return -1;
    }
}
