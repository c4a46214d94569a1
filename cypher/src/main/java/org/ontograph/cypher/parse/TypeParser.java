package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.CypherType;

/** Reads the types that are written after {@code ::}. */
final class TypeParser extends Parser {
    private static final Set<String> COORDINATE_TYPES = Set.of(
            "INT",
            "INTEGER",
            "INTEGER64",
            "INTEGER32",
            "INTEGER16",
            "INTEGER8",
            "INT64",
            "INT32",
            "INT16",
            "INT8",
            "FLOAT",
            "FLOAT64",
            "FLOAT32",
            "FLOAT16",
            "BFLOAT16");

    /** Those that ANY may stand before. */
    private static final Set<String> OPEN_TYPES = Set.of("NODE", "VERTEX", "RELATIONSHIP", "EDGE", "MAP", "PROPERTY");

    TypeParser(Reading reading) {
        super(reading);
    }

    CypherType type() {
        Token first = in.peek();
        List<CypherType> members = new ArrayList<>();
        do {
            CypherType member = member();
            members.addAll(member instanceof CypherType.Union union ? union.members() : List.of(member));
        } while (in.acceptJoiningBar());
        members.removeIf(CypherType.Simple.NOTHING::equals);
        if (members.size() <= 1) {
            return members.isEmpty() ? CypherType.Simple.NOTHING : members.get(0);
        }
        long required =
                members.stream().filter(CypherType.NotNull.class::isInstance).count();
        if (required > 0 && required < members.size()) {
            refuse("All types in a Closed Dynamic Union must be nullable, or be appended with `NOT NULL`", first);
        }
        return new CypherType.Union(members);
    }

    /** No coordinate is ever null, so NOT NULL adds nothing. */
    CoordinateType coordinateType() {
        Token name = in.accept("SIGNED") ? in.expect("INTEGER") : in.expectAny(COORDINATE_TYPES);
        acceptNotNull();
        Optional<CoordinateType> type = CoordinateType.named(name.text());
        if (type.isEmpty()) {
            refuse("The coordinate type " + name.text() + " is not supported.", name);
        }
        return type.orElse(CoordinateType.FLOAT32);
    }

    private CypherType member() {
        int siblings = reading.size().beginSubtree();
        CypherType type = required(named());
        reading.size().addLevel(in.previous());
        while (in.acceptEither("LIST", "ARRAY")) {
            type = required(new CypherType.ListOf(type));
            reading.size().addLevel(in.previous());
        }
        reading.size().endSubtree(siblings);
        return type;
    }

    private CypherType required(CypherType type) {
        Token first = in.peek();
        if (!acceptNotNull()) {
            return type;
        }
        if (type instanceof CypherType.Union) {
            refuse(
                    "Closed Dynamic Union Types can not be appended with `NOT NULL`, specify `NOT NULL` on all inner"
                            + " types instead.",
                    first);
        }
        return new CypherType.NotNull(type);
    }

    private boolean acceptNotNull() {
        return in.accept("!") || in.acceptPhrase("NOT", "NULL");
    }

    private CypherType named() {
        if (in.accept("ANY") && !in.atAny(OPEN_TYPES)) {
            in.accept("VALUE");
            return atAngles() ? inAngles() : CypherType.Simple.ANY;
        } else if (in.acceptEither("LIST", "ARRAY")) {
            return new CypherType.ListOf(inAngles());
        } else if (in.accept("VECTOR")) {
            return vector();
        } else if (in.acceptEither("LOCAL", "ZONED")) {
            return temporal(in.previous().is("ZONED"), in.expectEither("TIME", "DATETIME"));
        } else if (in.acceptEither("TIME", "TIMESTAMP")) {
            Token kind = in.previous();
            boolean zoned = in.expectEither("WITH", "WITHOUT").is("WITH");
            if (!in.accept("TIMEZONE")) {
                in.expectPhrase("TIME", "ZONE");
            }
            return temporal(zoned, kind);
        } else if (in.acceptPhrase("PROPERTY", "VALUE")) {
            return CypherType.Simple.PROPERTY_VALUE;
        } else if (in.acceptPhrase("SIGNED", "INTEGER")) {
            return CypherType.Simple.INTEGER;
        }
        CypherType type = ofOneWord(in.peek());
        in.next();
        return type;
    }

    private static CypherType ofOneWord(Token word) {
        return switch (word.key()) {
            case "NOTHING" -> CypherType.Simple.NOTHING;
            case "NULL" -> CypherType.Simple.NULL;
            case "BOOL", "BOOLEAN" -> CypherType.Simple.BOOLEAN;
            case "VARCHAR", "STRING" -> CypherType.Simple.STRING;
            case "INT", "INTEGER", "INT64", "INTEGER64" -> CypherType.Simple.INTEGER;
            case "FLOAT", "FLOAT64" -> CypherType.Simple.FLOAT;
            case "DATE" -> CypherType.Simple.DATE;
            case "DURATION" -> CypherType.Simple.DURATION;
            case "POINT" -> CypherType.Simple.POINT;
            case "NODE", "VERTEX" -> CypherType.Simple.NODE;
            case "RELATIONSHIP", "EDGE" -> CypherType.Simple.RELATIONSHIP;
            case "MAP" -> CypherType.Simple.MAP;
            case "PATH", "PATHS" -> CypherType.Simple.PATH;
            case "UUID" -> CypherType.Simple.UUID;
            default -> throw new TokenCursor.Mismatch();
        };
    }

    private static CypherType temporal(boolean zoned, Token kind) {
        if (kind.is("TIME")) {
            return zoned ? CypherType.Simple.ZONED_TIME : CypherType.Simple.LOCAL_TIME;
        }
        return zoned ? CypherType.Simple.ZONED_DATETIME : CypherType.Simple.LOCAL_DATETIME;
    }

    /** The angle may also be a comparison. */
    private boolean atAngles() {
        return in.at("<") && in.choose(Ambiguity.OPTIONAL_PART, true);
    }

    private CypherType inAngles() {
        reading.size().enter(in.expect("<"));
        CypherType type = type();
        in.expect(">");
        reading.size().leave();
        return type;
    }

    /** From after the VECTOR. */
    private CypherType vector() {
        CoordinateType coordinates = null;
        if (atAngles()) {
            in.next();
            coordinates = coordinateType();
            in.expect(">");
        }
        if (!in.accept("(")) {
            return new CypherType.VectorOf(coordinates, null);
        }
        long dimension = new LiteralParser(reading).signedDecimal();
        if (coordinates == null && in.accept(",")) {
            coordinates = coordinateType();
        }
        in.expect(")");
        return new CypherType.VectorOf(coordinates, dimension);
    }
}
