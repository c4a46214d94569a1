package org.ontograph.store;

/** How much of a plan the store should take over from the operators. */
public enum PushdownScope {
    NOTHING,
    /** The statement reads from memory, which SQL beats only with an index. */
    SHORTCUTS,
    ALL_THAT_SQL_CAN,
    /** The graph maps typed tables, whose joins PostgreSQL can order better than the planner. */
    JOINS_OF_TABLES
}
