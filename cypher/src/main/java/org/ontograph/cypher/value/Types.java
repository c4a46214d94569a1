package org.ontograph.cypher.value;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.CypherType.ListOf;
import org.ontograph.cypher.value.CypherType.NotNull;
import org.ontograph.cypher.value.CypherType.Simple;
import org.ontograph.cypher.value.CypherType.Union;

/** The types of values, and the names of types. */
public final class Types {
    private Types() {}

    /** {@code value IS :: type}. */
    public static boolean conforms(Value value, CypherType type) {
        if (type instanceof Simple simple) {
            return switch (simple) {
                case NOTHING -> false;
                case ANY -> true;
                case PROPERTY_VALUE -> Storable.isStorable(value);
                default -> value.isNull() || (!Lists.isList(value) && simpleTypeOf(value) == simple);
            };
        }
        if (type instanceof NotNull required) {
            return !value.isNull() && conforms(value, required.type());
        }
        if (type instanceof CypherType.VectorOf vectors) {
            return value.isNull() || (value instanceof VectorValue vector && vectors.covers(typeOf(vector)));
        }
        if (type instanceof ListOf list) {
            return value.isNull() || (Lists.isList(value) && allConform(Lists.elements(value), list.element()));
        }
        for (CypherType member : ((Union) type).members()) {
            if (conforms(value, member)) {
                return true;
            }
        }
        return false;
    }

    private static boolean allConform(List<Value> elements, CypherType type) {
        if (type == Simple.ANY) {
            return true;
        }
        for (Value element : oneOfEachType(elements)) {
            if (!conforms(element, type)) {
                return false;
            }
        }
        return true;
    }

    private static List<Value> oneOfEachType(List<Value> elements) {
        boolean uniform = elements instanceof FloatList || elements instanceof IntegerRange;
        return uniform && !elements.isEmpty() ? elements.subList(0, 1) : elements;
    }

    /** The most precise type of a value, as {@code valueType()} names it. */
    public static CypherType of(Value value) {
        if (value.isNull()) {
            return Simple.NULL;
        }
        if (!Lists.isList(value)) {
            return new NotNull(value instanceof VectorValue vector ? typeOf(vector) : simpleTypeOf(value));
        }
        Set<CypherType> types = new LinkedHashSet<>();
        for (Value element : oneOfEachType(Lists.elements(value))) {
            types.add(of(element));
        }
        return new NotNull(new ListOf(NormalTypes.normalize(new Union(List.copyOf(types)))));
    }

    private static CypherType.VectorOf typeOf(VectorValue vector) {
        return new CypherType.VectorOf(vector.type(), (long) vector.dimension());
    }

    private static Simple simpleTypeOf(Value value) {
        return switch (value.kind()) {
            case NULL -> Simple.NULL;
            case BOOLEAN -> Simple.BOOLEAN;
            case STRING -> Simple.STRING;
            case INTEGER -> Simple.INTEGER;
            case FLOAT -> Simple.FLOAT;
            case DATE -> Simple.DATE;
            case LOCAL_TIME -> Simple.LOCAL_TIME;
            case TIME -> Simple.ZONED_TIME;
            case LOCAL_DATE_TIME -> Simple.LOCAL_DATETIME;
            case DATE_TIME -> Simple.ZONED_DATETIME;
            case DURATION -> Simple.DURATION;
            case POINT -> Simple.POINT;
            case NODE -> Simple.NODE;
            case RELATIONSHIP -> Simple.RELATIONSHIP;
            case MAP -> Simple.MAP;
            case PATH -> Simple.PATH;
            case UUID -> Simple.UUID;
            case LIST, BYTES, VECTOR -> Simple.ANY;
        };
    }

    /** A type as Cypher writes it, such as {@code LIST<INTEGER NOT NULL>}. */
    public static String name(CypherType type) {
        if (type instanceof Simple simple) {
            return simple.name().replace('_', ' ');
        }
        if (type instanceof CypherType.VectorOf vector) {
            return "VECTOR"
                    + (vector.coordinates() == null
                            ? ""
                            : "<" + vector.coordinates().name().replace("64", "") + " NOT NULL>")
                    + (vector.dimension() == null ? "" : "(" + vector.dimension() + ")");
        }
        if (type instanceof ListOf list) {
            return "LIST<" + name(list.element()) + ">";
        }
        if (type instanceof NotNull required) {
            return required.type() instanceof Union union
                    ? join(union, " NOT NULL | ") + " NOT NULL"
                    : name(required.type()) + " NOT NULL";
        }
        return join((Union) type, " | ");
    }

    private static String join(Union union, String separator) {
        return union.members().stream().map(Types::name).collect(Collectors.joining(separator));
    }

    /** The name that Neo4j's messages about operators use, such as {@code Long}. */
    public static String shortNameOf(Value value) {
        return switch (value.kind()) {
            case NULL -> "NO_VALUE";
            case BOOLEAN -> "Boolean";
            case STRING -> "String";
            case INTEGER -> "Long";
            case FLOAT -> "Double";
            case DATE -> "Date";
            case LOCAL_TIME -> "LocalTime";
            case TIME -> "Time";
            case LOCAL_DATE_TIME -> "LocalDateTime";
            case DATE_TIME -> "DateTime";
            case DURATION -> "Duration";
            case POINT -> "Point";
            case NODE -> "Node";
            case RELATIONSHIP -> "Relationship";
            case MAP -> "Map";
            case PATH -> "Path";
            case LIST -> "List";
            case BYTES -> "ByteArray";
            case VECTOR -> "Vector";
            case UUID -> "UUID";
        };
    }

    /** The error for a value that is not what was expected, such as "a map". */
    public static CypherException mismatch(String expected, Value actual) {
        return Status.TYPE_ERROR.exception("Type mismatch: expected " + expected + " but was " + describe(actual));
    }

    /** A value with its type, such as {@code Long(1)}. */
    public static String describe(Value value) {
        return value.isNull() ? "null" : shortNameOf(value) + "(" + ValueText.brief(value) + ")";
    }
}
