package org.ontograph.search;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.search.hybrid.HybridSearch;
import org.ontograph.search.index.SearchFilter;
import org.ontograph.search.text.FullTextProcedures;
import org.ontograph.search.text.TextConfig;
import org.ontograph.search.text.TextIndexer;
import org.ontograph.search.vector.EmbeddingRefresh;
import org.ontograph.search.vector.VectorConfig;
import org.ontograph.search.vector.VectorProcedures;
import org.ontograph.search.vector.VectorProperties;
import org.ontograph.store.GraphSession;
import org.ontograph.store.StoredSession;

/** The search procedures. */
public final class Search {
    private Search() {}

    public static List<Procedure> procedures() {
        return Stream.of(
                        VectorProcedures.all(),
                        VectorProperties.all(),
                        FullTextProcedures.all(),
                        List.of(HybridSearch.procedure(), EmbeddingRefresh.procedure(), SearchFilter.procedure()))
                .flatMap(List::stream)
                .toList();
    }

    public static Procedure of(Command.SearchIndex command) {
        return SearchClause.of(command);
    }

    /** Indexes the texts that were written. The store calls it whenever a statement has finished writing. */
    public static void afterWrites(StoredSession session) {
        TextIndexer.indexWritten(session);
    }

    /** Indexes the texts that plain SQL wrote. For a transaction that writes, and commits next. */
    public static void beforeCommit(GraphSession session) {
        if (session instanceof StoredSession stored) {
            TextIndexer.catchUp(stored, Set.of(Entity.values()));
        }
    }

    /** Checks the {@code indexConfig} of a new vector or full-text index. That of another kind passes as it is. */
    public static MapValue checkedConfig(Command.IndexKind kind, MapValue config) {
        return switch (kind) {
            case VECTOR -> VectorConfig.of(config);
            case FULLTEXT -> TextConfig.of(config);
            default -> config;
        };
    }

    /** Indexes the texts of a full-text index that was just built, which keeps every writer of its table waiting anyway. */
    public static void afterCreate(GraphSession session, Command.CreateIndex command) {
        if (command.kind() == Command.IndexKind.FULLTEXT) {
            TextIndexer.catchUp(session.stored(), Set.of(command.entity()));
        }
    }
}
