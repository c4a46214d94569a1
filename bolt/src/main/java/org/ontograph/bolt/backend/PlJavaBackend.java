package org.ontograph.bolt.backend;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.FailureCodec;
import org.ontograph.packstream.PackReader;

/** A backend whose engine runs inside it. Each call is one round trip, with whatever BEGIN or COMMIT it needs. */
final class PlJavaBackend extends Backend {
    private static final String JARS = "(SELECT array_agg(xmin::text ORDER BY jarid) FROM sqlj.jar_repository)";
    private static final String CALL = "SELECT " + LABEL + ", ontograph.bolt(?)";

    /** A pooler would pass the session on between two transactions, with the failure that the engine still holds. */
    private static final String RESET_IN_SAME_SESSION = "ROLLBACK AND CHAIN; " + CALL + "; ROLLBACK";

    /** A JVM may take longer to start than the role's statements may run. */
    private static final String WITHOUT_TIMEOUT = "BEGIN; SET LOCAL statement_timeout = 0; " + CALL + "; ROLLBACK";

    private final int processors;

    /** Starts the JVM. */
    PlJavaBackend(Link link) throws SQLException {
        super(link, JARS);
        processors = (int) new PackReader(step(WITHOUT_TIMEOUT, Call.Step.COUNT_PROCESSORS)).readInteger();
    }

    @Override
    public boolean hasBriefCalls() {
        return !link.pooled();
    }

    @Override
    OptionalInt jvmProcessors() {
        return OptionalInt.of(processors);
    }

    @Override
    byte[] send(Call call, Context context) throws SQLException {
        boolean brief = call instanceof Call.Run run && run.setting().isBrief();
        boolean commits = brief && !context.snapshot();
        String begin =
                brief && context.snapshot() ? connection.takeDeferredRollback() : connection.begin(context.snapshot());
        String sql = commits ? begin + CALL + "; " + positions.commitStatements() : begin + CALL;
        Pipeline.Results results = connection.pipeline().send(sql, List.of(context.label()), call.encode());
        if (commits) {
            confirmCommit(results, results.hasRows());
        } else {
            results.requireSuccess();
        }
        return results.firstQuery().getBytes(2);
    }

    @Override
    Optional<CypherException> resetEngine() throws SQLException {
        if (connection.isInTransaction()) {
            return FailureCodec.decode(step(RESET_IN_SAME_SESSION, Call.Step.RESET));
        }
        return link.pooled() ? Optional.empty() : FailureCodec.decode(step(CALL, Call.Step.RESET));
    }

    private byte[] step(String sql, Call.Step step) throws SQLException {
        return connection.use(() -> connection
                .pipeline()
                .send(connection.takeDeferredRollback() + sql, List.of(""), step.encode())
                .requireSuccess()
                .firstQuery()
                .getBytes(2));
    }
}
