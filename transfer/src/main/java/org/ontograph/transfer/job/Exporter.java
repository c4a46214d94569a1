package org.ontograph.transfer.job;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.ontograph.engine.Engine;
import org.ontograph.transfer.GraphSize;
import org.ontograph.transfer.Progress;
import org.ontograph.transfer.Transfer;
import org.ontograph.transfer.TransferException;
import org.ontograph.transfer.cypher.CypherSink;
import org.ontograph.transfer.cypher.CypherSource;
import org.ontograph.transfer.cypher.EngineDatabase;
import org.ontograph.transfer.cypher.ScriptWriter;
import org.ontograph.transfer.cypher.StatementTarget;
import org.ontograph.transfer.graphml.GraphmlWriter;
import org.ontograph.transfer.json.JsonLinesWriter;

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

    /** @param retyped is told the key of each value that the format has no type for */
    public GraphSize writeTo(Writer text, FileFormat format, Consumer<String> retyped) throws IOException {
        PrintWriter out = new PrintWriter(text);
        GraphSize written =
                switch (format) {
                    case SCRIPT -> writeTo(new ScriptWriter(text));
                    case JSON_LINES -> Transfer.run(source, new JsonLinesWriter(out, retyped), progress);
                    case GRAPHML -> Transfer.run(source, new GraphmlWriter(source, out, retyped), progress);
                    case APOC_CSV, PARQUET ->
                        throw new TransferException(
                                "Export writes .cypher, .jsonl and .graphml, but no CSV or Parquet.");
                };
        if (out.checkError()) {
            throw new IOException("the disk may be full");
        }
        return written;
    }

    public GraphSize writeTo(StatementTarget target) {
        GraphSize written = Transfer.run(source, new CypherSink(target), progress);
        rules.forEach(rule -> target.execute(rule.statement()));
        return written;
    }
}
