package org.ontograph.store.catalog;

import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.sql.SqlText;

/** The names of a graph's tables, quoted for SQL. */
public record Tables(String schema) {
    /** Any table, sequence or function of the graph. */
    public String qualify(String name) {
        return SqlText.identifier(schema) + "." + name;
    }

    public String node() {
        return of(Entity.NODE);
    }

    public String relationship() {
        return of(Entity.RELATIONSHIP);
    }

    public String of(Entity entity) {
        return qualify(nameOf(entity));
    }

    public String floatList() {
        return qualify("float_list");
    }

    /** How the catalog and the change log name a kind of entity: by its table. */
    public static String nameOf(Entity entity) {
        return entity == Entity.NODE ? "node" : "relationship";
    }
}
