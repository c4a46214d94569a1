package org.ontograph.cypher.value;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The comparison operators. Each gives a boolean, or null where the answer is unknown. */
public final class Comparisons {
    /** How two values stand to each other. */
    private enum Relation {
        LESS,
        EQUAL,
        GREATER,
        /** Equal, but of a type that has no order, such as points and durations. */
        ONLY_EQUAL,
        /** Numbers of which one is NaN. */
        UNORDERED,
        UNKNOWN;

        static Relation of(int sign) {
            return sign < 0 ? LESS : sign > 0 ? GREATER : EQUAL;
        }
    }

    private Comparisons() {}

    public static Value equal(Value a, Value b) {
        if (a instanceof IntegerValue left && b instanceof IntegerValue right) {
            return BooleanValue.of(left.value() == right.value());
        }
        if (a.isNull() || b.isNull()) {
            return NullValue.NULL;
        }
        if (a instanceof StringValue left) {
            return BooleanValue.of(
                    b instanceof StringValue right && left.value().equals(right.value()));
        }
        if (a instanceof FloatValue left) {
            return BooleanValue.of(!Double.isNaN(left.value()) && a.equals(b));
        }
        if (a instanceof MapValue left && b instanceof MapValue right) {
            return equalMaps(left.entries(), right.entries());
        }
        if (Lists.isList(a) && Lists.isList(b)) {
            return equalLists(Lists.elements(a), Lists.elements(b));
        }
        return BooleanValue.of(a.equals(b));
    }

    public static Value less(Value a, Value b) {
        return switch (relate(a, b)) {
            case LESS -> BooleanValue.TRUE;
            case EQUAL, GREATER, UNORDERED -> BooleanValue.FALSE;
            case ONLY_EQUAL, UNKNOWN -> NullValue.NULL;
        };
    }

    public static Value lessOrEqual(Value a, Value b) {
        return switch (relate(a, b)) {
            case LESS, EQUAL, ONLY_EQUAL -> BooleanValue.TRUE;
            case GREATER, UNORDERED -> BooleanValue.FALSE;
            case UNKNOWN -> NullValue.NULL;
        };
    }

    public static Value greater(Value a, Value b) {
        return less(b, a);
    }

    public static Value greaterOrEqual(Value a, Value b) {
        return lessOrEqual(b, a);
    }

    /** {@code element IN list}. What is not a list counts as a list of itself. */
    public static Value in(Value element, Value list) {
        if (list.isNull()) {
            return NullValue.NULL;
        }
        List<Value> candidates = Lists.elements(list);
        if (candidates instanceof IntegerRange range && !range.isEmpty()) {
            return element.isNull() ? element : BooleanValue.of(range.contains(element));
        }
        Value answer = BooleanValue.FALSE;
        for (Value candidate : candidates) {
            Value same = equal(element, candidate);
            if (same == BooleanValue.TRUE) {
                return same;
            }
            if (same.isNull()) {
                answer = same;
            }
        }
        return answer;
    }

    private static Value equalLists(List<Value> left, List<Value> right) {
        if (left.size() != right.size()) {
            return BooleanValue.FALSE;
        }
        Value answer = BooleanValue.TRUE;
        for (int i = 0; i < left.size() && answer != BooleanValue.FALSE; i++) {
            answer = both(answer, equal(left.get(i), right.get(i)));
        }
        return answer;
    }

    private static Value equalMaps(Map<String, Value> left, Map<String, Value> right) {
        if (left.size() != right.size()) {
            return BooleanValue.FALSE;
        }
        Value answer = BooleanValue.TRUE;
        for (Map.Entry<String, Value> entry : left.entrySet()) {
            Value other = right.get(entry.getKey());
            answer = other == null ? BooleanValue.FALSE : both(answer, equal(entry.getValue(), other));
            if (answer == BooleanValue.FALSE) {
                break;
            }
        }
        return answer;
    }

    /** AND, where the answer so far is not false. */
    private static Value both(Value soFar, Value next) {
        return next == BooleanValue.TRUE ? soFar : next;
    }

    private static Relation relate(Value a, Value b) {
        if (a instanceof IntegerValue left && b instanceof IntegerValue right) {
            return Relation.of(Long.compare(left.value(), right.value()));
        }
        if (a instanceof NumberValue left && b instanceof NumberValue right) {
            if (Double.isNaN(left.asDouble()) || Double.isNaN(right.asDouble())) {
                return Relation.UNORDERED;
            }
            // As in Neo4j, -0.0 equals 0 and yet is less.
            return Relation.of(Ordering.compare(a, b));
        }
        if (Lists.isList(a) && Lists.isList(b)) {
            return relateLists(Lists.elements(a), Lists.elements(b));
        }
        if (a.kind() != b.kind()) {
            return Relation.UNKNOWN;
        }
        return switch (a.kind()) {
            case NULL -> Relation.UNKNOWN;
            case POINT, DURATION, VECTOR, UUID -> a.equals(b) ? Relation.ONLY_EQUAL : Relation.UNKNOWN;
            case MAP -> relateMaps((MapValue) a, (MapValue) b);
            default -> Relation.of(Ordering.compare(a, b));
        };
    }

    private static Relation relateLists(List<Value> left, List<Value> right) {
        for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
            Relation relation = relate(left.get(i), right.get(i));
            if (relation != Relation.EQUAL && relation != Relation.ONLY_EQUAL) {
                return relation == Relation.UNORDERED ? Relation.UNKNOWN : relation;
            }
        }
        return Relation.of(Integer.compare(left.size(), right.size()));
    }

    private static Relation relateMaps(MapValue left, MapValue right) {
        int byKeys = Ordering.compareKeys(left, right);
        return byKeys != 0 ? Relation.of(byKeys) : relateLists(Ordering.valuesByKey(left), Ordering.valuesByKey(right));
    }
}
