package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.List;

/**
 * One SELECT, apart from what it selects.
 *
 * @param keepsOrder false for a view, where only its reader's filters tell which order of the joins is best
 */
record Select(
        List<String> sources, List<String> conditions, List<String> groups, List<String> ending, boolean keepsOrder) {
    Select(boolean keepsOrder) {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), keepsOrder);
    }

    /**
     * Joins the rows that another SELECT has for each row so far. OFFSET 0 keeps that a probe of an index, in the order of
     * the plan: PostgreSQL knows too little about properties to choose a better one, and a wrong guess is ruinous.
     */
    void probe(String select, String alias) {
        merge(keepsOrder ? select + " OFFSET 0" : select, alias);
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
                new ArrayList<>(ending),
                keepsOrder);
    }

    private static String clause(String keyword, String separator, List<String> parts) {
        return parts.isEmpty() ? "" : keyword + String.join(separator, parts);
    }
}
