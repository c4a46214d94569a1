package org.ontograph.cypher.value;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;

/** Which values a property can hold: simple values, vectors, and lists of simple values of one type. */
public final class Storable {
    private static final Set<CypherType> SIMPLE_TYPES =
            Set.copyOf(EnumSet.range(CypherType.Simple.BOOLEAN, CypherType.Simple.POINT));

    private Storable() {}

    /** The value as it is stored: a list that mixes integers and floats becomes floats. Null passes, as a removal. */
    public static Value check(Value value) {
        String fault = fault(value);
        if (fault != null) {
            throw Status.TYPE_ERROR.exception(fault).as(GqlStatus.INVALID_PROPERTY_VALUE);
        }
        return value instanceof ListValue list && mixesNumbers(list.elements()) ? asFloats(list) : value;
    }

    public static boolean isStorable(Value value) {
        return fault(value) == null;
    }

    /** Whether a constraint can demand a type, which is in its normal form. */
    public static boolean isPropertyType(CypherType type) {
        if (type instanceof CypherType.Union union) {
            return union.members().stream().allMatch(Storable::isPropertyType);
        }
        if (type instanceof CypherType.VectorOf vector) {
            return vector.coordinates() != null
                    && vector.dimension() != null
                    && vector.dimension() >= 1
                    && vector.dimension() <= VectorValue.MOST_DIMENSIONS;
        }
        return type instanceof CypherType.ListOf list
                ? list.element() instanceof CypherType.NotNull element && SIMPLE_TYPES.contains(element.type())
                : SIMPLE_TYPES.contains(type);
    }

    private static @Nullable String fault(Value value) {
        if (!(value instanceof ListValue list)) {
            return structureFault(value);
        }
        if (list.elements() instanceof FloatList || list.elements() instanceof IntegerRange) {
            return null;
        }
        for (Value element : list.elements()) {
            String fault = elementFault(element, list.get(0));
            if (fault != null) {
                return fault;
            }
        }
        return null;
    }

    private static @Nullable String structureFault(Value value) {
        // Clients look for Neo4j's "Map{".
        return value instanceof MapValue || value instanceof EntityValue || value instanceof PathValue
                ? "Property values can only be of primitive types or arrays thereof. Encountered: "
                        + (value instanceof MapValue ? "Map" : "") + ValueText.brief(value) + "."
                : null;
    }

    private static @Nullable String elementFault(Value element, Value first) {
        if (element.isNull()) {
            return "Collections containing null values can not be stored in properties.";
        }
        if (Lists.isList(element)) {
            return "Collections containing collections can not be stored in properties.";
        }
        if (element instanceof VectorValue) {
            return "Collections containing vectors can not be stored in properties.";
        }
        if (element instanceof PointValue point && first instanceof PointValue other && point.crs() != other.crs()) {
            return "Collections containing point values with different CRS can not be stored in properties.";
        }
        if (element.kind() != first.kind() && !(element instanceof NumberValue && first instanceof NumberValue)) {
            return "Collections containing mixed types can not be stored in properties. Encountered: "
                    + ValueText.brief(first) + " and " + ValueText.brief(element) + ".";
        }
        return structureFault(element);
    }

    private static boolean mixesNumbers(List<Value> elements) {
        if (elements instanceof FloatList || elements instanceof IntegerRange) {
            return false;
        }
        for (Value element : elements) {
            if (element.kind() != elements.get(0).kind()) {
                return true;
            }
        }
        return false;
    }

    private static ListValue asFloats(ListValue numbers) {
        double[] floats = new double[numbers.size()];
        Arrays.setAll(floats, i -> ((NumberValue) numbers.get(i)).asDouble());
        return ListValue.ofFloats(floats);
    }
}
