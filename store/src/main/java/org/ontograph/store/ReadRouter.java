package org.ontograph.store;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.packed.PackedReader;
import org.ontograph.store.packed.PartName;
import org.ontograph.store.read.SqlReader;

/**
 * Chooses what each read of one statement goes to. A statement that writes looks single entities up in the tables, where it
 * has to lock them anyway, and brings the packed graph up to its own writes only for a traversal or a scan.
 */
final class ReadRouter {
    private static final int MOST_PROBED = 8;
    private static final int MOST_LOOKED_UP = 256;

    private final SqlReader database;
    private final boolean writes;
    private final Runnable flush;
    private @Nullable Function<Boolean, @Nullable PackedReader> opener;
    private @Nullable PackedReader packed;
    private boolean behind;
    private boolean behindInNodes;
    private boolean abandoned;

    /**
     * @param opener null if the statement may not use the packed graph; is told whether the statement has written
     * @param flush sends the statement's pending writes
     */
    ReadRouter(
            SqlReader database,
            @Nullable Function<Boolean, @Nullable PackedReader> opener,
            boolean writes,
            Runnable flush) {
        this.database = database;
        this.opener = opener;
        this.writes = writes;
        this.flush = flush;
        if (!writes) {
            packed();
        }
    }

    /** For reads that an index answers. */
    GraphReader lookups() {
        return writes ? database : traversals();
    }

    GraphReader traversals() {
        return requireNonNullElse(packed(), database);
    }

    /** For a step from so many nodes. Probing an index for a few costs less than catching up with the writes. */
    GraphReader traversals(int nodes) {
        return behind && nodes <= MOST_PROBED ? database : traversals();
    }

    /** The packed graph, if so many lookups are worth opening it and it has every node as the statement must see it. */
    @Nullable
    PackedReader packedNodes(int lookups) {
        if (lookups <= MOST_LOOKED_UP || behindInNodes || abandoned) {
            return null;
        }
        return behind ? packed : packed();
    }

    /** What is at hand without catching up. */
    GraphReader current() {
        return packed == null || behind || abandoned ? database : packed;
    }

    /** Whether traversals go to the packed graph, as far as is known without asking. */
    boolean isPacked() {
        return opener != null || (packed != null && !abandoned);
    }

    /** The packed graph with the statement's writes so far; null if it is not to be had. */
    @Nullable
    PackedReader packed() {
        if (behind && isPacked()) {
            flush.run();
        }
        if (opener != null) {
            packed = opener.apply(behind);
            opener = null;
        } else if (behind && packed != null && !abandoned) {
            abandoned = !packed.catchUp();
        }
        behind = false;
        behindInNodes = false;
        return abandoned ? null : packed;
    }

    List<String> missedParts() {
        return packed == null
                ? List.of()
                : packed.view().missed().stream().map(PartName::toString).toList();
    }

    void expect(List<Value[]> rows) {
        if (packed != null) {
            packed.expect(rows);
        }
    }

    /** To be called before the statement writes or locks anything, after it has undone or committed that, or to see others' commits. */
    void fallBehind() {
        behindInNodes = true;
        fallBehindInRelationships();
    }

    /** To be called instead before the statement creates a relationship. */
    void fallBehindInRelationships() {
        behind = true;
        if (packed != null) {
            packed.view().fallBehind();
        }
    }

    void close() {
        if (packed != null) {
            packed.view().close();
        }
    }
}
