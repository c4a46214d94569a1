package org.ontograph.cypher.routine;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** What a function or a procedure can reach of the statement that calls it. */
public interface QueryContext {
    Graph graph();

    Guard guard();

    Library library();

    CypherVersion version();

    /** A private folder for temporary files, which may have to be created. */
    Path scratchFolder();

    Instant statementTime();

    Instant transactionTime();

    /** The statement's counters. As in Neo4j, only schema commands among the procedures add to them. */
    Counters counters();

    void notify(Notification notification);

    /** Runs another statement to its end in the same transaction. It may write only if this one may, too. */
    Table run(String statement, Map<String, Value> parameters, boolean mayWrite);

    /** Runs a statement that only reads, and gives the rows that it had made when it ended or its time did. */
    Table runFor(Duration time, String statement, Map<String, Value> parameters);

    /** Drops the checked and planned statements of this connection, and tells how many there were. */
    int forgetStatements();

    /** A service of the host, such as the store's session, that the language itself knows nothing of. */
    <T> T service(Class<T> type);

    /** @param plan the tree of operators, under EXPLAIN or PROFILE */
    record Table(List<String> columns, List<Value[]> rows, Counters counters, @Nullable MapValue plan) {}
}
