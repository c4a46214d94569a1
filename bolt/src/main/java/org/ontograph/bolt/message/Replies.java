package org.ontograph.bolt.message;

import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueWriter;

/** Writes the server's messages, apart from the records, which the engine writes. */
public final class Replies {
    public static final int SUCCESS = 0x70;
    private static final int IGNORED = 0x7E;
    public static final int FAILURE = 0x7F;

    private Replies() {}

    public static void success(PackWriter out, Metadata metadata) {
        write(out, SUCCESS, metadata);
    }

    public static void ignored(PackWriter out) {
        out.beginMessage(IGNORED, 0).endMessage();
    }

    public static void failure(PackWriter out, CypherException failure, BoltVersion version) {
        Metadata metadata = new Metadata()
                .with(
                        version.hasGqlErrors() ? "neo4j_code" : "code",
                        failure.status().code())
                .with("message", failure.getMessage());
        if (version.hasGqlErrors()) {
            GqlStatus closest = failure.gqlStatus();
            closest.refined()
                    .ifPresent(general -> metadata.with(
                            "cause",
                            describe(
                                            closest,
                                            failure,
                                            new Metadata()
                                                    .with("message", closest.code() + ": " + failure.getMessage()))
                                    .toValue()));
            describe(closest.refined().orElse(closest), failure, metadata);
        }
        if (!failure.columns().isEmpty()) {
            metadata.with("fields", ListValue.ofStrings(failure.columns()));
        }
        write(out, FAILURE, metadata);
    }

    private static Metadata describe(GqlStatus status, CypherException failure, Metadata metadata) {
        Metadata diagnosis =
                new Metadata().with("_classification", failure.status().classification());
        failure.position().ifPresent(at -> diagnosis.with("_position", at));
        return metadata.with("gql_status", status.code())
                .with(
                        "description",
                        status == failure.gqlStatus()
                                ? status.description() + ". " + failure.getMessage()
                                : status.description())
                .with("diagnostic_record", diagnosis.toValue());
    }

    private static void write(PackWriter out, int tag, Metadata metadata) {
        new ValueWriter(out.beginMessage(tag, 1), Dialect.BOLT_5).write(metadata.toValue());
        out.endMessage();
    }
}
