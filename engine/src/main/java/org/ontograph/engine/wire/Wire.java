package org.ontograph.engine.wire;

import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.engine.Engine;
import org.ontograph.engine.Failures;
import org.ontograph.engine.Request;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueReader;

/** The engine's end of the wire, on one connection. It keeps a statement open from one {@link Call} to the next. */
public final class Wire {
    private static final long MAX_PARAMETER_HEAP_BYTES = 192L << 20;

    private final Engine engine;
    private @Nullable OpenStatement open;
    private @Nullable CypherException failure;

    public Wire(Engine engine) {

        this.engine = engine;
    }

    /**
     * Answers an encoded call with an encoded {@link Chunk}.
     *
     * @throws SQLException to abort the transaction. It names only the status, because PostgreSQL logs it and the
     *     message may quote parameters; {@link Call.Step#RESET} gives the rest.
     */
    public byte[] call(byte[] encodedCall) throws SQLException {
        try {
            byte[] answer = answer(Call.decode(encodedCall));
            if (open != null && open.hasEnded()) {
                closeStatement();
            }
            return answer;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            List<String> columns = open == null ? List.of() : open.columns();
            abandonStatement(e);
            CypherException reported = Failures.describe(e).insteadOf(columns);
            failure = reported;
            Status status = reported.status();
            throw new SQLException(status.code(), status.sqlState(), e);
        }
    }

    private byte[] answer(Call call) {
        CypherException previous = failure;
        failure = null;
        if (call instanceof Call.Run run) {
            closeStatement();
            Request request = request(run);
            open = new OpenStatement(
                    request.ownsTransaction() ? engine.run(request) : engine.runInExplicitTransaction(request),
                    run.dialect());
            return open.first(run.setting(), run.readOnly());
        }
        if (call == Call.Step.RESET) {
            closeStatement();
            return FailureCodec.encode(previous);
        }
        if (call == Call.Step.COUNT_PROCESSORS) {
            return new PackWriter()
                    .writeInteger(Runtime.getRuntime().availableProcessors())
                    .toByteArray();
        }
        if (open == null) {
            throw Status.REQUEST_INVALID.exception("No statement is open.");
        }
        return call == Call.Step.NEXT ? open.next(false) : open.discard();
    }

    private static Request request(Call.Run run) {
        MapValue parameters =
                new ValueReader(new PackReader(run.parameters()), run.dialect(), MAX_PARAMETER_HEAP_BYTES).readMap();
        return new Request(
                run.graph(),
                run.statement(),
                parameters.entries(),
                run.readOnly(),
                !run.setting().isExplicit(),
                run.timeoutMillis(),
                run.server());
    }

    private void closeStatement() {
        OpenStatement closing = open;
        open = null;
        if (closing != null) {
            closing.close();
        }
    }

    private void abandonStatement(Throwable cause) {
        try {
            closeStatement();
        } catch (RuntimeException e) {
            cause.addSuppressed(e);
        }
    }
}
