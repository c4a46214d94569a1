package org.ontograph.store;

/** Tells which graph a client means by the name of a database. */
public interface GraphAliases {
    String graphOf(String database);
}
