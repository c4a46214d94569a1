package org.ontograph.cypher.value;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ontograph.cypher.value.CypherType.ListOf;
import org.ontograph.cypher.value.CypherType.NotNull;
import org.ontograph.cypher.value.CypherType.Simple;
import org.ontograph.cypher.value.CypherType.Union;

/** Brings a type into its one normal form: unions are flat and sorted, and no member covers another. */
public final class NormalTypes {
    private static final Comparator<CypherType.VectorOf> VECTOR_ORDER = Comparator.comparing(
                    CypherType.VectorOf::coordinates, Comparator.nullsFirst(Comparator.naturalOrder()))
            .thenComparing(CypherType.VectorOf::dimension, Comparator.nullsFirst(Comparator.naturalOrder()));

    private NormalTypes() {}

    public static CypherType normalize(CypherType type) {
        List<CypherType> members = new ArrayList<>();
        for (CypherType member : members(type)) {
            CypherType normal = member instanceof ListOf list ? new ListOf(normalize(list.element())) : member;
            if (members.stream().noneMatch(kept -> coversMember(kept, normal))) {
                members.removeIf(kept -> coversMember(normal, kept));
                members.add(normal);
            }
        }
        if (members.isEmpty()) {
            return admitsNull(type) ? Simple.NULL : Simple.NOTHING;
        }
        members.sort(NormalTypes::compareMembers);
        CypherType union = members.size() == 1 ? members.get(0) : new Union(List.copyOf(members));
        return admitsNull(type) ? union : new NotNull(union);
    }

    /** The simple, vector and list types that make up a type, null aside. */
    private static List<CypherType> members(CypherType type) {
        if (type instanceof Union union) {
            return union.members().stream()
                    .flatMap(member -> members(member).stream())
                    .toList();
        }
        if (type instanceof NotNull required) {
            return members(required.type());
        }
        return type == Simple.NULL || type == Simple.NOTHING ? List.of() : List.of(type);
    }

    private static boolean admitsNull(CypherType type) {
        return Types.conforms(NullValue.NULL, type);
    }

    private static boolean coversMember(CypherType wide, CypherType narrow) {
        if (wide instanceof ListOf wideList && narrow instanceof ListOf narrowList) {
            return covers(wideList.element(), narrowList.element());
        }
        if (wide instanceof CypherType.VectorOf wideVector && narrow instanceof CypherType.VectorOf narrowVector) {
            return wideVector.covers(narrowVector);
        }
        return wide == Simple.ANY || wide.equals(narrow);
    }

    private static boolean covers(CypherType wide, CypherType narrow) {
        return (admitsNull(wide) || !admitsNull(narrow))
                && members(narrow).stream()
                        .allMatch(member -> members(wide).stream().anyMatch(cover -> coversMember(cover, member)));
    }

    private static int compareMembers(CypherType a, CypherType b) {
        if (a instanceof ListOf left && b instanceof ListOf right) {
            return compare(left.element(), right.element());
        }
        if (a instanceof CypherType.VectorOf left && b instanceof CypherType.VectorOf right) {
            return VECTOR_ORDER.compare(left, right);
        }
        return Integer.compare(rank(a), rank(b));
    }

    /** Unions come after single types, and a type without null before the same type with it. */
    private static int compare(CypherType a, CypherType b) {
        List<CypherType> left = members(a);
        List<CypherType> right = members(b);
        int order = Integer.compare(left.size(), right.size());
        for (int i = 0; order == 0 && i < left.size(); i++) {
            order = compareMembers(left.get(i), right.get(i));
        }
        return order != 0 ? order : Boolean.compare(admitsNull(a), admitsNull(b));
    }

    /** Vectors come after points, and lists after maps. */
    private static int rank(CypherType member) {
        return member instanceof Simple simple
                ? 2 * simple.ordinal()
                : 2 * (member instanceof ListOf ? Simple.MAP : Simple.POINT).ordinal() + 1;
    }
}
