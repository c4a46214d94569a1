package org.ontograph.commands.transaction;

import static org.ontograph.cypher.value.CypherType.Simple.DURATION;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Listing;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.GraphSession;
import org.ontograph.store.sql.Sql;

/** A role sees and ends what PostgreSQL lets it: its own transactions, or more with the rights for that. */
public final class TransactionCommands {
    private static final Pattern ID = Pattern.compile("(?s).+-transaction-([0-9]{1,18})");

    private TransactionCommands() {}

    public static Procedure show(Command.ShowTransactions command) {
        CypherType time = command.version() == CypherVersion.CYPHER_5 ? STRING : CypherType.Simple.ZONED_DATETIME;
        Listing listing = new Listing("SHOW TRANSACTIONS", command)
                .takes("ids", CypherType.Simple.ANY)
                .brief(STRING, "database", "transactionId", "currentQueryId")
                .verbose(STRING, "outerTransactionId")
                .brief(STRING, "connectionId", "clientAddress", "username")
                .verbose(MAP, "metaData")
                .brief(STRING, "currentQuery")
                .verbose(MAP, "parameters")
                .verbose(STRING, "planner", "runtime")
                .verbose(new CypherType.ListOf(MAP), "indexes")
                .brief(time, "startTime")
                .verbose(time, "currentQueryStartTime")
                .verbose(STRING, "protocol", "requestUri")
                .brief(STRING, "status")
                .verbose(STRING, "currentQueryStatus", "statusDetails")
                .verbose(MAP, "resourceInformation")
                .verbose(INTEGER, "activeLockCount", "currentQueryActiveLockCount")
                .brief(DURATION, "elapsedTime")
                .verbose(DURATION, "cpuTime", "waitTime", "idleTime")
                .verbose(DURATION, "currentQueryElapsedTime", "currentQueryCpuTime")
                .verbose(DURATION, "currentQueryWaitTime", "currentQueryIdleTime")
                .verbose(INTEGER, "currentQueryAllocatedBytes", "allocatedDirectBytes", "estimatedUsedHeapMemory")
                .verbose(INTEGER, "pageHits", "pageFaults", "currentQueryPageHits", "currentQueryPageFaults")
                .verbose(STRING, "initializationStackTrace");
        if (command.version() == CypherVersion.CYPHER_25) {
            listing.verbose(MAP, "currentQueryProgress");
        }
        return listing.lists((arguments, context) -> list(arguments[0], command.version(), sql(context)));
    }

    public static Procedure terminate() {
        return ProcedureBuilder.writing("TERMINATE TRANSACTIONS", "Ends transactions, and rolls them back.")
                .takes("ids", CypherType.Simple.ANY)
                .yields(STRING, "transactionId", "username", "message")
                .perRow((arguments, context) -> terminate(ids(arguments[0]), sql(context)));
    }

    private static Stream<Fields> list(Value wanted, CypherVersion version, Sql sql) {
        List<String> ids = ids(wanted);
        ListenerTransactions known = ListenerTransactions.read(sql);
        return RunningTransaction.all(sql).stream()
                .filter(each ->
                        ids.isEmpty() || ids.stream().anyMatch(id -> number(id).equals(Optional.of(each.number()))))
                .map(each -> known.complete(each.processId(), describe(each, version)));
    }

    private static Fields describe(RunningTransaction transaction, CypherVersion version) {
        return new Fields()
                .put("transactionId", "ontograph-transaction-" + transaction.number())
                .put("currentQueryId", "query-" + transaction.number())
                .put("username", transaction.role())
                .put("currentQuery", transaction.statement())
                .put(
                        "startTime",
                        version == CypherVersion.CYPHER_5
                                ? new StringValue(transaction.start().toString())
                                : new DateTimeValue(transaction.start().atZone(ZoneOffset.UTC)))
                .put("status", transaction.blocked() ? "Blocked" : "Running")
                .put(
                        "elapsedTime",
                        new DurationValue(
                                0,
                                0,
                                transaction.elapsed().toSeconds(),
                                transaction.elapsed().toNanosPart()))
                .put("metaData", MapValue.EMPTY)
                .put("resourceInformation", new Fields().put("pid", transaction.processId()))
                .put("protocol", transaction.overBolt() ? "bolt" : "sql");
    }

    private static List<Value[]> terminate(List<String> ids, Sql sql) {
        if (ids.isEmpty()) {
            throw Status.SEMANTIC_ERROR.exception(
                    "Name the transactions to terminate. SHOW TRANSACTIONS gives their ids.");
        }
        if (!ids.stream().map(TransactionCommands::number).allMatch(Optional::isPresent)) {
            throw Status.INVALID_ARGUMENTS.exception(
                    "Could not parse id (expected format: <databasename>-transaction-<id>)");
        }
        List<Value[]> rows = new ArrayList<>();
        for (String id : ids) {
            Optional<String> role = RunningTransaction.terminate(number(id).orElseThrow(), sql);
            rows.add(new Fields()
                    .put("transactionId", id)
                    .put("username", role.orElse(null))
                    .put("message", role.isPresent() ? "Transaction terminated." : "Transaction not found.")
                    .toRow());
        }
        return rows;
    }

    private static List<String> ids(Value given) {
        List<String> ids = new ArrayList<>();
        for (Value id : Lists.elements(given)) {
            if (!(id instanceof StringValue text)) {
                throw Status.TYPE_ERROR.exception(
                        "Expected a string or a list of strings, but got: " + ValueText.brief(id));
            }
            ids.add(text.value());
        }
        return ids;
    }

    private static Optional<Long> number(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches() ? Optional.of(Long.valueOf(parts.group(1))) : Optional.empty();
    }

    private static Sql sql(QueryContext context) {
        return context.service(GraphSession.class).sql();
    }
}
