package org.ontograph.store.packed.part;

import java.nio.ByteBuffer;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;

/** One aspect of a graph, such as a property or a direction's adjacency, of which there is a part for each span of ids. */
public interface PartKind<P> {
    Aspect aspect();

    /** Reads a span from the tables, and lays it out. */
    ByteBuffer build(IdSpan span, Sql sql, Tables tables);

    P open(ByteBuffer bytes);
}
