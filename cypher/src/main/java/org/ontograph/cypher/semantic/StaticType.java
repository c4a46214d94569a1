package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.CypherType.Simple;
import org.ontograph.cypher.value.Value;

/**
 * What is known of a value before the statement runs: the kinds that it may have. Only a value that cannot have a kind
 * that is asked for is an error, so null, like anything unknown, may have every kind.
 *
 * @param element of a list; null when nothing is known of its elements
 */
record StaticType(int kinds, @Nullable StaticType element) {
    private static final List<String> NAMES = List.of(
            "Boolean",
            "Float",
            "Integer",
            "Map",
            "Node",
            "Path",
            "Point",
            "Relationship",
            "String",
            "Duration",
            "Date",
            "Time",
            "LocalTime",
            "LocalDateTime",
            "DateTime",
            "UUID",
            "Vector",
            "List");

    static final StaticType NOTHING = new StaticType(0, null);
    static final StaticType ANY = new StaticType((1 << NAMES.size()) - 1, null);
    static final StaticType BOOLEAN = named("Boolean");
    static final StaticType FLOAT = named("Float");
    static final StaticType INTEGER = named("Integer");
    static final StaticType MAP = named("Map");
    static final StaticType NODE = named("Node");
    static final StaticType PATH = named("Path");
    static final StaticType POINT = named("Point");
    static final StaticType RELATIONSHIP = named("Relationship");
    static final StaticType STRING = named("String");
    static final StaticType DURATION = named("Duration");
    static final StaticType VECTOR = named("Vector");
    static final StaticType LIST = named("List");
    static final StaticType TEMPORAL = named("Date", "Time", "LocalTime", "LocalDateTime", "DateTime");
    static final StaticType NUMBER = INTEGER.or(FLOAT);
    static final StaticType ENTITY = NODE.or(RELATIONSHIP);
    static final StaticType MAP_OR_ENTITY = MAP.or(ENTITY);
    static final StaticType SCALAR = BOOLEAN.or(NUMBER)
            .or(STRING)
            .or(POINT)
            .or(DURATION)
            .or(TEMPORAL)
            .or(named("UUID"))
            .or(VECTOR);
    static final StaticType STORABLE = SCALAR.or(SCALAR.list());

    private static StaticType named(String... names) {
        int kinds = 0;
        for (String name : names) {
            kinds |= 1 << NAMES.indexOf(name);
        }
        return new StaticType(kinds, null);
    }

    static StaticType of(Value literal) {
        return switch (literal.kind()) {
            case BOOLEAN -> BOOLEAN;
            case INTEGER -> INTEGER;
            case FLOAT -> FLOAT;
            case STRING -> STRING;
            default -> ANY;
        };
    }

    static StaticType of(CypherType type) {
        if (type instanceof CypherType.NotNull required) {
            return of(required.type());
        } else if (type instanceof CypherType.ListOf list) {
            return of(list.element()).list();
        } else if (type instanceof CypherType.VectorOf) {
            return VECTOR;
        } else if (type instanceof CypherType.Union union) {
            StaticType all = NOTHING;
            for (CypherType member : union.members()) {
                all = all.or(of(member));
            }
            return all;
        }
        return switch ((Simple) type) {
            case BOOLEAN -> BOOLEAN;
            case STRING -> STRING;
            case UUID -> named("UUID");
            case INTEGER -> INTEGER;
            case FLOAT -> FLOAT;
            case DATE -> named("Date");
            case LOCAL_TIME -> named("LocalTime");
            case ZONED_TIME -> named("Time");
            case LOCAL_DATETIME -> named("LocalDateTime");
            case ZONED_DATETIME -> named("DateTime");
            case DURATION -> DURATION;
            case POINT -> POINT;
            case NODE -> NODE;
            case RELATIONSHIP -> RELATIONSHIP;
            case MAP -> MAP;
            case PATH -> PATH;
            case NOTHING, NULL, PROPERTY_VALUE, ANY -> ANY;
        };
    }

    /** What a parameter of this type takes: an integer serves as a float, and a node or relationship as a map. */
    StaticType withCoercions() {
        int coerced = kinds | (mayBe(FLOAT) ? INTEGER.kinds : 0) | (mayBe(MAP) ? ENTITY.kinds : 0);
        return new StaticType(coerced, element == null ? null : element.withCoercions());
    }

    StaticType list() {
        return new StaticType(LIST.kinds, equals(ANY) || equals(NOTHING) ? null : this);
    }

    StaticType elements() {
        return element == null ? ANY : element;
    }

    /** The type of what UNWIND and FOREACH find, for which any other value is a list of one. */
    StaticType unwound() {
        StaticType others = new StaticType(kinds & ~LIST.kinds, null);
        return hasList() ? elements().or(others) : others;
    }

    StaticType or(StaticType other) {
        if (!hasList() || !other.hasList()) {
            return new StaticType(kinds | other.kinds, hasList() ? element : other.element);
        }
        return new StaticType(
                kinds | other.kinds, element == null || other.element == null ? null : element.or(other.element));
    }

    /** The narrowest common supertype. Unlike {@link #or}, unrelated types widen to any type, as they do in Neo4j. */
    StaticType commonWith(StaticType other) {
        StaticType both = or(other);
        if (equals(other) || equals(NOTHING) || both.is(NUMBER)) {
            return both;
        } else if (both.is(LIST)) {
            return elements().commonWith(other.elements()).list();
        }
        return both.is(MAP_OR_ENTITY) ? MAP_OR_ENTITY : ANY;
    }

    /** The part of this type that the other has too. */
    StaticType and(StaticType other) {
        return new StaticType(kinds & other.kinds, element == null ? other.element : element);
    }

    boolean mayBe(StaticType other) {
        int shared = kinds & other.kinds;
        if (shared == LIST.kinds && element != null && other.element != null) {
            return element.mayBe(other.element);
        }
        return shared != 0;
    }

    /** Whether it is certain to have one of the other's kinds. */
    boolean is(StaticType other) {
        return (kinds & ~other.kinds) == 0;
    }

    private boolean hasList() {
        return (kinds & LIST.kinds) != 0;
    }

    /** As in Neo4j's messages. */
    @Override
    public String toString() {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < NAMES.size() - 1; i++) {
            if ((kinds & (1 << i)) != 0) {
                names.add(NAMES.get(i));
            }
        }
        if (hasList()) {
            names.add("List<" + (element == null || Integer.bitCount(element.kinds) > 2 ? "T" : element) + ">");
        }
        int last = names.size() - 1;
        return last < 1 ? String.join("", names) : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    }
}
