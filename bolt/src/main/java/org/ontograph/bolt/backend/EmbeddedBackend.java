package org.ontograph.bolt.backend;

import java.sql.SQLException;
import org.ontograph.bolt.support.Secret;
import org.ontograph.engine.Engine;
import org.ontograph.engine.wire.Call;
import org.ontograph.engine.wire.Wire;
import org.postgresql.jdbc.PgConnection;

/** A backend whose engine runs in the listener, and sends its SQL over the connection. */
final class EmbeddedBackend extends Backend {
    private static final String BEGIN_WRITING = "BEGIN " + WRITING + "; SELECT " + LABEL;
    private static final String RELABEL = "SELECT " + LABEL;

    private final ListenerHost host;
    private final Wire wire;

    EmbeddedBackend(Link link, Secret embeddingToken) throws SQLException {
        super(link, "NULL");
        connection.setAutoCommit(false);
        link.connection().unwrap(PgConnection.class).setForceBinary(true);
        host = new ListenerHost(link.connection(), embeddingToken, connection::cancel);
        wire = new Wire(new Engine(link.connection(), host));
    }

    @Override
    public boolean hasBriefCalls() {
        return false;
    }

    @Override
    boolean hasJvm() {
        return false;
    }

    @Override
    byte[] send(Call call, Context context) throws SQLException {
        host.beginCall();
        boolean begins = !connection.isInTransaction();
        // A label costs a round trip, which a read that will be over before anyone looks is spared.
        if (begins && !context.snapshot()) {
            // The driver's own BEGIN would fix the isolation level before ours could name one.
            connection.setAutoCommit(true);
            execute(BEGIN_WRITING, context.label());
            connection.setAutoCommit(false);
        } else if ((begins || call instanceof Call.Run) && !context.quickRead()) {
            execute(RELABEL, context.label());
        }
        return wire.call(call.encode());
    }

    @Override
    public void cancel() {
        host.cancel();
        super.cancel();
    }
}
