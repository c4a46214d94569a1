package org.ontograph.store;

import java.util.List;
import java.util.Optional;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.semantic.GraphName;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.SchemaEditor;
import org.ontograph.store.log.ChangeHistory;
import org.ontograph.store.sql.Sql;

/** One statement's work on one graph, however that is kept: what the engine and the procedures need of any graph. */
public interface GraphSession extends Graph, AutoCloseable {
    GraphCatalog catalog();

    /** What plans go by. It tells nothing of rows that a policy hides. */
    GraphStatistics statistics();

    /** Differs whenever {@link #statistics} may. */
    long statisticsVersion();

    /** Statistics of what the role sees at this moment. */
    GraphStatistics freshStatistics();

    RoleLimits roleLimits();

    /** For a plan that starts now. */
    PushdownScope delegation();

    /** Whether a policy hides nodes or relationships from the current role. */
    boolean rowSecurity();

    /** SQL that sees the statement's writes so far. */
    Sql sql();

    UnknownNames.Vocabulary vocabulary();

    /** Fails if a statement names a label or a type that the graph has, but cannot read for the role. */
    default void requireReadable(List<GraphName> names) {}

    Counts counts();

    /** What tells the data that the statement sees from any other; empty if nobody else sees just that. */
    default Optional<ChangeHistory.Version> version() {
        return Optional.empty();
    }

    /** The same, with what others have committed meanwhile, if the statement's SQL sees that. */
    default Optional<ChangeHistory.Version> latestVersion() {
        return version();
    }

    /** The parts of the packed graph that the statement would have read, and that it left for others to build. */
    default List<String> missedParts() {
        return List.of();
    }

    /** Builds one of those, if the role may use it. */
    default void buildPart(String name) {}

    /** Sends the pending writes now, so that what they violate is known. */
    void flush();

    /** Leaves to the commit the checks that Neo4j makes there. */
    void joinExplicitTransaction();

    SchemaEditor schema();

    /** Drops the writes that were not finished. */
    @Override
    void close();

    /** This session, for work that only a stored graph allows. Any other graph refuses it. */
    StoredSession stored();
}
