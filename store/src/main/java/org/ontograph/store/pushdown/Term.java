package org.ontograph.store.pushdown;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A Cypher value in SQL.
 *
 * @param columns one expression; for a relationship its id, source, type and target
 * @param doubts conditions under which the SQL may not mean what the Cypher does
 */
record Term(Representation representation, List<String> columns, Set<String> doubts) {
    /** A term that is computed from others, and so shares their doubts. */
    static Term of(Representation representation, String sql, Term... parts) {
        Set<String> doubts = new LinkedHashSet<>();
        Arrays.stream(parts).forEach(part -> doubts.addAll(part.doubts));
        return new Term(representation, List.of(sql), doubts);
    }

    String sql() {
        return columns.get(0);
    }

    boolean isEntity() {
        return representation == Representation.NODE || representation == Representation.RELATIONSHIP;
    }

    Term expect(Representation expected) {
        if (representation != expected) {
            throw new Untranslatable();
        }
        return this;
    }

    Term doubting(String condition) {
        Set<String> more = new LinkedHashSet<>(doubts);
        more.add(condition);
        return new Term(representation, columns, more);
    }

    /** As what rows are told apart by. */
    Term asKey() {
        return representation == Representation.STORED ? doubting("ontograph.has_other_spelling(" + sql() + ")") : this;
    }

    Term asStored() {
        if (isEntity()) {
            throw new Untranslatable();
        }
        return representation == Representation.STORED
                ? this
                : of(Representation.STORED, "to_jsonb(" + sql() + ")", this);
    }
}
