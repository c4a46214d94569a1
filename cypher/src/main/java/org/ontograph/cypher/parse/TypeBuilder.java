package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v5.Cypher5Lexer;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.TypeContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.TypeListSuffixContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.TypeNameContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.TypeNullabilityContext;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.TypePartContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.CypherType.Simple;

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
            case Cypher5Lexer.NOTHING -> Simple.NOTHING;
            case Cypher5Lexer.NULL -> Simple.NULL;
            case Cypher5Lexer.BOOL, Cypher5Lexer.BOOLEAN -> Simple.BOOLEAN;
            case Cypher5Lexer.VARCHAR, Cypher5Lexer.STRING -> Simple.STRING;
            case Cypher5Lexer.INT, Cypher5Lexer.SIGNED, Cypher5Lexer.INTEGER -> Simple.INTEGER;
            case Cypher5Lexer.FLOAT -> Simple.FLOAT;
            case Cypher5Lexer.DATE -> Simple.DATE;
            case Cypher5Lexer.LOCAL, Cypher5Lexer.ZONED, Cypher5Lexer.TIME, Cypher5Lexer.TIMESTAMP -> {
                if (name.DATETIME() != null || name.TIMESTAMP() != null) {
                    yield zoned ? Simple.ZONED_DATETIME : Simple.LOCAL_DATETIME;
                }
                yield zoned ? Simple.ZONED_TIME : Simple.LOCAL_TIME;
            }
            case Cypher5Lexer.DURATION -> Simple.DURATION;
            case Cypher5Lexer.POINT -> Simple.POINT;
            case Cypher5Lexer.NODE, Cypher5Lexer.VERTEX -> Simple.NODE;
            case Cypher5Lexer.RELATIONSHIP, Cypher5Lexer.EDGE -> Simple.RELATIONSHIP;
            case Cypher5Lexer.MAP -> Simple.MAP;
            case Cypher5Lexer.PATH, Cypher5Lexer.PATHS -> Simple.PATH;
            case Cypher5Lexer.PROPERTY -> Simple.PROPERTY_VALUE;
            default -> Simple.ANY;
        };
    }
}
