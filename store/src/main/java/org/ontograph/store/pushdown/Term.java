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
record Term(Form form, List<String> columns, Set<String> doubts) {
    /** A term that is computed from others, and so shares their doubts. */
    static Term of(Form form, String sql, Term... parts) {
        Set<String> doubts = new LinkedHashSet<>();
        Arrays.stream(parts).forEach(part -> doubts.addAll(part.doubts));
        return new Term(form, List.of(sql), doubts);
    }

    String sql() {
        return columns.get(0);
    }

    boolean isEntity() {
        return form == Form.NODE || form == Form.RELATIONSHIP;
    }

    Term expect(Form expected) {
        if (form != expected) {
            throw new Untranslatable();
        }
        return this;
    }

    Term doubting(String condition) {
        Set<String> more = new LinkedHashSet<>(doubts);
        more.add(condition);
        return new Term(form, columns, more);
    }

    Term asStored() {
        if (isEntity()) {
            throw new Untranslatable();
        }
        return form == Form.STORED ? this : of(Form.STORED, "to_jsonb(" + sql() + ")", this);
    }
}
