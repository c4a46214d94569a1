package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.List;

/** One SELECT, apart from what it selects. */
record Select(List<String> sources, List<String> conditions, List<String> groups, List<String> ending) {
    Select() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /**
     * Joins the rows that another SELECT has for each row so far. OFFSET 0 keeps that a probe of an index, in the order of
     * the plan: PostgreSQL knows too little about properties to choose a better one, and a wrong guess is ruinous.
     */
    void probe(String select, String alias) {
        merge(select + " OFFSET 0", alias);
    }

    /** Joins another SELECT so that PostgreSQL plans the two as one. */
    void merge(String select, String alias) {
        sources.add("LATERAL (" + select + ") " + alias);
    }

    String text(String columns) {
        return "SELECT " + columns
                + clause(" FROM ", ", ", sources)
                + clause(" WHERE ", " AND ", conditions)
                + clause(" GROUP BY ", ", ", groups)
                + clause(" ", " ", ending);
    }

    Select copy() {
        return new Select(
                new ArrayList<>(sources),
                new ArrayList<>(conditions),
                new ArrayList<>(groups),
                new ArrayList<>(ending));
    }

    private static String clause(String keyword, String separator, List<String> parts) {
        return parts.isEmpty() ? "" : keyword + String.join(separator, parts);
    }
}
