package org.ontograph.bench.mapped;

/**
 * One question in both languages. In each, {@code $id} stands for the round's parameter.
 *
 * @param isDeep whether it follows paths of any length, and so is timed after {@code og_map_pack}
 * @param ids how many ids, from 1, the parameter is drawn from
 */
record TwinRead(String name, boolean isDeep, int ids, String cypher, String sql) {
    static TwinRead fixed(String name, int ids, String cypher, String sql) {
        return new TwinRead(name, false, ids, cypher, sql);
    }

    static TwinRead deep(String name, int ids, String cypher, String sql) {
        return new TwinRead(name, true, ids, cypher, sql);
    }

    /** The most that Cypher may take, given what SQL took. */
    double targetMillis(double sqlMillis) {
        return isDeep ? 0.2 * sqlMillis : 1.5 * sqlMillis + 1;
    }
}
