package org.ontograph.engine.wire;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;

/** Carries the answer to {@link Call.Step#RESET}. */
public final class FailureCodec {
    private FailureCodec() {}

    static byte[] encode(@Nullable CypherException failure) {
        PackWriter out = new PackWriter();
        if (failure == null) {
            return out.writeNull().toByteArray();
        }
        out.writeString(failure.status().name())
                .writeString(failure.getMessage())
                .writeStrings(failure.columns())
                .writeString(failure.gqlStatus().name());
        PositionCodec.write(failure.position().orElse(null), out);
        return out.toByteArray();
    }

    /** Empty if the call failed outside the engine. */
    public static Optional<CypherException> decode(byte[] bytes) {
        PackReader in = new PackReader(bytes);
        return in.readIfNull()
                ? Optional.empty()
                : Optional.of(Status.valueOf(in.readString())
                        .exception(in.readString())
                        .insteadOf(in.readStrings())
                        .as(GqlStatus.valueOf(in.readString()))
                        .at(PositionCodec.read(in)));
    }
}
