package org.ontograph.algorithms.catalog;

import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ontograph.store.packed.file.Folders;
import org.ontograph.store.sql.Sql;

/** The folders in which roles keep their projections of graphs, and their removal once the role or the graph is gone. */
public final class OwnerFolders {
    private static final String PREFIX = "projections";
    private static final long SWEEP_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Until this process has looked at a catalog, it has nothing to sweep. */
    private static volatile boolean areInUse;

    private static volatile long sweptAt = System.nanoTime();

    /** The OIDs in a folder's name. */
    private record Name(long database, long schema, long role) {}

    private OwnerFolders() {}

    /** Removes every role's projections of a graph, by the OID of its schema. */
    public static void remove(Path scratch, long database, long schema) {
        removeIf(scratch, name -> name.database() == database && name.schema() == schema);
    }

    /** For each statement: nothing else tells a listener of a dropped graph, or a backend to let go of its files. */
    public static void sweepIfDue(Supplier<Path> scratch, Supplier<Sql> sql) {
        if (areInUse && System.nanoTime() - sweptAt > SWEEP_INTERVAL_NANOS) {
            sweep(scratch.get(), sql.get());
        }
    }

    /** The graph's UUID tells it from one that had the same OIDs, on another server or before a restore. */
    static Path of(Path scratch, Owner owner, UUID graph) {
        areInUse = true;
        return scratch.resolve(
                PREFIX + "_" + owner.database() + "_" + owner.schema() + "_" + owner.role() + "_" + graph);
    }

    static void sweep(Path scratch, Sql sql) {
        sweptAt = System.nanoTime();
        removeIf(scratch, name -> isGone(name, sql));
    }

    private static void removeIf(Path scratch, Predicate<Name> isGone) {
        for (String folder : CatalogFiles.names(scratch)) {
            String[] fields = folder.split("_", -1);
            if (fields[0].equals(PREFIX)
                    && isGone.test(new Name(
                            Long.parseLong(fields[1]), Long.parseLong(fields[2]), Long.parseLong(fields[3])))) {
                Folders.delete(scratch.resolve(folder));
            }
        }
        NamedProjection.forgetDropped();
    }

    /** Unlike the catalog's tables, this function also knows what is newer than the snapshot. */
    private static boolean isGone(Name name, Sql sql) {
        return sql.one(
                """
                SELECT pg_catalog.pg_describe_object('pg_catalog.pg_database'::regclass, database, 0) IS NULL
                    OR pg_catalog.pg_describe_object('pg_catalog.pg_authid'::regclass, role, 0) IS NULL
                    OR (pg_catalog.pg_describe_object('pg_catalog.pg_namespace'::regclass, schema, 0) IS NULL AND EXISTS (
                        SELECT FROM pg_catalog.pg_database WHERE oid = database AND datname = pg_catalog.current_database()))
                FROM (VALUES (?::int8::oid, ?::int8::oid, ?::int8::oid)) folder (database, schema, role)""",
                row -> row.getBoolean(1),
                name.database(),
                name.schema(),
                name.role());
    }
}
