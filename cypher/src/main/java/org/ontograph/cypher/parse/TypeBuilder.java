package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.TypeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.TypeListSuffixContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.TypeNameContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.TypeNullabilityContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.TypePartContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.VectorCoordinateTypeContext;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.CypherType.Simple;
import org.ontograph.cypher.value.IntegerValue;

/** Builds the types that are written after {@code ::}. */
final class TypeBuilder {
    private final Source source;

    TypeBuilder(Source source) {
        this.source = source;
    }

    CypherType type(TypeContext type) {
        source.descend(1, type);
        List<CypherType> members = new ArrayList<>();
        for (TypePartContext part : type.typePart()) {
            CypherType member = part(part);
            members.addAll(member instanceof CypherType.Union union ? union.members() : List.of(member));
        }
        source.ascend(1);
        members.removeIf(Simple.NOTHING::equals);
        if (members.size() <= 1) {
            return members.isEmpty() ? Simple.NOTHING : members.get(0);
        }
        long required =
                members.stream().filter(CypherType.NotNull.class::isInstance).count();
        if (required > 0 && required < members.size()) {
            throw source.error(
                    "All types in a Closed Dynamic Union must be nullable, or be appended with `NOT NULL`", type);
        }
        return new CypherType.Union(members);
    }

    /** No coordinate is ever null, so NOT NULL adds nothing. */
    CoordinateType coordinateType(VectorCoordinateTypeContext rule) {
        String name = rule.SIGNED() != null ? "INTEGER" : rule.start.getText();
        return CoordinateType.named(name)
                .orElseThrow(() -> source.error("The coordinate type " + name + " is not supported.", rule));
    }

    private CypherType part(TypePartContext part) {
        List<TypeListSuffixContext> suffixes = part.typeListSuffix();
        source.descend(suffixes.size(), part);
        CypherType type = required(named(part.typeName()), part.typeNullability());
        for (TypeListSuffixContext suffix : suffixes) {
            type = required(new CypherType.ListOf(type), suffix.typeNullability());
        }
        source.ascend(suffixes.size());
        return type;
    }

    private CypherType required(CypherType type, @Nullable TypeNullabilityContext notNull) {
        if (notNull == null) {
            return type;
        }
        if (type instanceof CypherType.Union) {
            throw source.error(
                    "Closed Dynamic Union Types can not be appended with `NOT NULL`, specify `NOT NULL` on all inner"
                            + " types instead.",
                    notNull);
        }
        return new CypherType.NotNull(type);
    }

    private CypherType named(TypeNameContext name) {
        if (name.type() != null) {
            return name.ANY() != null ? type(name.type()) : new CypherType.ListOf(type(name.type()));
        }
        boolean zoned = name.ZONED() != null || name.WITH() != null;
        int word = Terminals.type(name.getChild(name.ANY() != null && name.getChildCount() > 1 ? 1 : 0));
        return switch (word) {
            case Cypher25Lexer.NOTHING -> Simple.NOTHING;
            case Cypher25Lexer.NULL -> Simple.NULL;
            case Cypher25Lexer.BOOL, Cypher25Lexer.BOOLEAN -> Simple.BOOLEAN;
            case Cypher25Lexer.VARCHAR, Cypher25Lexer.STRING -> Simple.STRING;
            case Cypher25Lexer.INT,
                    Cypher25Lexer.SIGNED,
                    Cypher25Lexer.INTEGER,
                    Cypher25Lexer.INT64,
                    Cypher25Lexer.INTEGER64 -> Simple.INTEGER;
            case Cypher25Lexer.FLOAT, Cypher25Lexer.FLOAT64 -> Simple.FLOAT;
            case Cypher25Lexer.DATE -> Simple.DATE;
            case Cypher25Lexer.LOCAL, Cypher25Lexer.ZONED, Cypher25Lexer.TIME, Cypher25Lexer.TIMESTAMP -> {
                if (name.DATETIME() != null || name.TIMESTAMP() != null) {
                    yield zoned ? Simple.ZONED_DATETIME : Simple.LOCAL_DATETIME;
                }
                yield zoned ? Simple.ZONED_TIME : Simple.LOCAL_TIME;
            }
            case Cypher25Lexer.DURATION -> Simple.DURATION;
            case Cypher25Lexer.POINT -> Simple.POINT;
            case Cypher25Lexer.NODE, Cypher25Lexer.VERTEX -> Simple.NODE;
            case Cypher25Lexer.RELATIONSHIP, Cypher25Lexer.EDGE -> Simple.RELATIONSHIP;
            case Cypher25Lexer.MAP -> Simple.MAP;
            case Cypher25Lexer.PATH, Cypher25Lexer.PATHS -> Simple.PATH;
            case Cypher25Lexer.PROPERTY -> Simple.PROPERTY_VALUE;
            case Cypher25Lexer.UUID -> Simple.UUID;
            case Cypher25Lexer.VECTOR ->
                new CypherType.VectorOf(
                        name.vectorCoordinateType() == null ? null : coordinateType(name.vectorCoordinateType()),
                        name.signedIntegerLiteral() == null
                                ? null
                                : ((IntegerValue) new Terminals(source).number(name.signedIntegerLiteral())).value());
            default -> Simple.ANY;
        };
    }
}
