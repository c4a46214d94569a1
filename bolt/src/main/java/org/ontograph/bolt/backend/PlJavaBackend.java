package org.ontograph.bolt.backend;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.ontograph.engine.wire.Call;

/** A backend whose engine runs inside it. Each call is one round trip, with whatever BEGIN or COMMIT it needs. */
final class PlJavaBackend extends Backend {
    private static final String JARS = "(SELECT array_agg(xmin::text ORDER BY jarid) FROM sqlj.jar_repository)";
    private static final String CALL = "SELECT " + LABEL + ", ontograph.bolt(?)";
    private static final String BEGIN_SNAPSHOT = "BEGIN; " + CALL;
    private static final String BEGIN_WRITING = "BEGIN " + WRITING + "; " + CALL;
    private static final String WRITE_AND_COMMIT = BEGIN_WRITING + "; " + COMMIT_AND_LOCATE;

    PlJavaBackend(Link link) throws SQLException {
        super(link, JARS);
    }

    @Override
    public boolean hasBriefCalls() {
        return true;
    }

    @Override
    boolean hasJvm() {
        return true;
    }

    @Override
    byte[] send(Call call, Context context) throws SQLException {
        boolean brief = call instanceof Call.Run run ? run.setting().isBrief() : call == Call.Step.RESET;
        PreparedStatement statement = connection.prepared(sql(brief, context.snapshot()));
        statement.setString(1, context.label());
        statement.setBytes(2, call.encode());
        statement.execute();
        statement.clearParameters();
        byte[] answer;
        try (ResultSet row = BackendConnection.nextRow(statement)) {
            answer = row.getBytes(2);
        }
        if (brief && !context.snapshot()) {
            readPosition(statement);
        }
        return answer;
    }

    private String sql(boolean brief, boolean snapshot) {
        if (brief) {
            return snapshot ? CALL : WRITE_AND_COMMIT;
        }
        if (connection.isInTransaction()) {
            return CALL;
        }
        return snapshot ? BEGIN_SNAPSHOT : BEGIN_WRITING;
    }
}
