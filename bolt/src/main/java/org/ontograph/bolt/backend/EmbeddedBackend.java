package org.ontograph.bolt.backend;

import java.sql.SQLException;
import java.util.Optional;
import java.util.OptionalInt;
import org.ontograph.bolt.support.Secret;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.engine.Engine;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.FailureCodec;
import org.ontograph.engine.wire.Wire;

/** A backend whose engine runs in the listener, and sends its SQL over the connection. */
final class EmbeddedBackend extends Backend {
    private static final Context RESETTING = new Context(true, "", true);

    private final EngineConnection engineConnection;
    private final ListenerHost host;
    private final Wire wire;

    EmbeddedBackend(Link link, Secret embeddingToken) throws SQLException {
        super(link, "NULL");
        engineConnection = new EngineConnection(link, connection);
        host = new ListenerHost(engineConnection.jdbc(), embeddingToken, connection::cancel);
        wire = new Wire(new Engine(engineConnection.jdbc(), host));
    }

    @Override
    public boolean hasBriefCalls() {
        return false;
    }

    @Override
    OptionalInt jvmProcessors() {
        return OptionalInt.empty();
    }

    @Override
    byte[] send(Call call, Context context) throws SQLException {
        host.beginCall();
        engineConnection.beginCall(context);
        return wire.call(call.encode());
    }

    @Override
    Optional<CypherException> resetEngine() throws SQLException {
        rollback();
        return FailureCodec.decode(connection.use(() -> send(Call.Step.RESET, RESETTING)));
    }

    @Override
    void cancelCall() {
        host.cancel();
        super.cancelCall();
    }
}
