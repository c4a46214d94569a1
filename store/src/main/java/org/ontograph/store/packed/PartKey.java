package org.ontograph.store.packed;

import org.ontograph.store.packed.part.PartKind;
import org.ontograph.store.packed.part.IdSpan;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
record PartKey<P>(PartKind<P> kind, IdSpan span) {
    /** Made of a digest, since a kind's name holds a user's text. */
    String fileName() {
        return UUID.nameUUIDFromBytes(kind.name().getBytes(StandardCharsets.UTF_8)) + "_"
                + Long.toHexString(span.first()) + "_" + span.bits();
    }
}
