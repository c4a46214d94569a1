package org.ontograph.store.log;

/**
 * A span of a graph's life in which its change log told of every write. It ends when the server restarts, a table is
 * rewritten, or a trigger of the log is touched.
 *
 * @param table the OID of the graph's {@code node}
 * @param definition a digest of the tables' files and of the triggers' catalog rows
 */
public record Lineage(long serverRun, long database, long table, long definition) {}
