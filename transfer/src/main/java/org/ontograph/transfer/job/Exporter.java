package org.ontograph.transfer.job;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.ontograph.engine.Engine;
import org.ontograph.transfer.Counts;
import org.ontograph.transfer.Progress;
import org.ontograph.transfer.Transfer;
import org.ontograph.transfer.cypher.CypherSink;
import org.ontograph.transfer.cypher.CypherSource;
import org.ontograph.transfer.cypher.EngineDatabase;
import org.ontograph.transfer.cypher.StatementTarget;

/** Writes out one snapshot of a graph: its data, then its indexes and constraints. */
public final class Exporter {
    private final CypherSource source;
    private final List<CypherSource.SchemaRule> rules;
    private final Progress progress;

    /** @param skipped names of indexes and constraints to leave out */
    public Exporter(Connection connection, String graph, Set<String> skipped, Progress progress) throws SQLException {
        connection.setAutoCommit(false);
        connection.setReadOnly(true);
        connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        source = new CypherSource(new EngineDatabase(new Engine(connection, new CommandHost(null)), graph));
        rules = source.schemaWithout(skipped);
        this.progress = progress;
    }

    public Counts writeTo(StatementTarget target) {
        Counts written = Transfer.run(source, new CypherSink(target), progress);
        rules.forEach(rule -> target.execute(rule.statement()));
        return written;
    }
}
