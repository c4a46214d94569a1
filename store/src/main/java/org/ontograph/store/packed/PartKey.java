package org.ontograph.store.packed;

import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.ontograph.store.packed.part.IdSpan;
import org.ontograph.store.packed.part.PartKind;

record PartKey<P>(PartKind<P> kind, IdSpan span) {
    /** Made of a digest, since an aspect holds a user's text. */
    String fileName() {
        return UUID.nameUUIDFromBytes(kind.aspect().toString().getBytes(StandardCharsets.UTF_8)) + "_"
                + Long.toHexString(span.first()) + "_" + span.bits();
    }
}
