package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.LongHashSet;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.ontograph.store.log.Lineage;
import org.ontograph.store.packed.file.Folders;
import org.ontograph.store.packed.file.Mappings;
import org.ontograph.store.sql.Sql;

/** The packed graphs of this process. It removes the folders of those that are gone, whoever wrote them. */
public final class PackedGraphs {
    private static final String PREFIX = "packed";
    private static final long SWEEP_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** A graph is then closed. Only that tells a listener that another server, or an earlier run, no longer needs it. */
    private static final long UNUSED_NANOS = TimeUnit.MINUTES.toNanos(15);

    private static final Map<Path, PackedGraph> OPEN = new ConcurrentHashMap<>();
    private static final AtomicLong SWEPT_AT = new AtomicLong(System.nanoTime());

    private final Supplier<Path> scratchFolder;

    public PackedGraphs(Supplier<Path> scratchFolder) {
        this.scratchFolder = scratchFolder;
    }

    public PackedGraph open(Lineage lineage, Sql sql) {
        Path folder = scratchFolder.get().resolve(folderName(lineage));
        if (!OPEN.containsKey(folder)) {
            sweep(lineage, sql);
        }
        return OPEN.computeIfAbsent(folder, missing -> new PackedGraph(lineage, folder));
    }

    /** Removes the files of a graph, by the OID of its {@code node}. */
    public void remove(long database, long table) {
        folders().forEach((folder, lineage) -> {
            if (lineage.database() == database && lineage.table() == table) {
                remove(folder);
            }
        });
        Mappings.release();
    }

    void sweepIfDue(Lineage current, Sql sql) {
        long last = SWEPT_AT.get();
        long now = System.nanoTime();
        if (now - last > SWEEP_INTERVAL_NANOS && SWEPT_AT.compareAndSet(last, now)) {
            sweep(current, sql);
        }
    }

    /** Lets go of every mapping, if there are many. The parts that are in use come back. */
    static void limitMappings() {
        if (Mappings.areMany()) {
            OPEN.values().forEach(PackedGraph::unmapAll);
            Mappings.release();
        }
    }

    private void sweep(Lineage current, Sql sql) {
        Map<Path, Lineage> others = folders();
        others.values().removeIf(current::equals);
        if (others.isEmpty()) {
            return;
        }
        List<Path> folders = List.copyOf(others.keySet());
        // Unlike pg_class, this function also knows tables that are newer than the snapshot.
        long[] dropped = sql.longs(
                "SELECT place - 1 FROM unnest(?::int8[], ?::int8[]) WITH ORDINALITY packed (db, tbl, place)"
                        + " WHERE CASE WHEN db = ?::int8 THEN pg_relation_filenode(tbl::oid) IS NULL"
                        + " ELSE NOT EXISTS (SELECT FROM pg_database WHERE oid = db::oid) END",
                others.values().stream().mapToLong(Lineage::database).toArray(),
                others.values().stream().mapToLong(Lineage::table).toArray(),
                current.database());
        LongHashSet gone = LongHashSet.from(dropped);
        for (int place = 0; place < folders.size(); place++) {
            Path folder = folders.get(place);
            Lineage other = requireNonNull(others.get(folder));
            boolean superseded = other.database() == current.database() && other.table() == current.table();
            if (other.serverRun() == current.serverRun() ? superseded || gone.contains(place) : isUnused(folder)) {
                remove(folder);
            } else if (isUnused(folder)) {
                close(folder);
            }
        }
        Mappings.release();
    }

    private static boolean isUnused(Path folder) {
        PackedGraph graph = OPEN.get(folder);
        return graph == null || System.nanoTime() - graph.usedAt() > UNUSED_NANOS;
    }

    private static void remove(Path folder) {
        close(folder);
        Folders.delete(folder);
    }

    private static void close(Path folder) {
        Optional.ofNullable(OPEN.remove(folder)).ifPresent(PackedGraph::close);
    }

    /** Those on disk, and those that are open but have no file yet. */
    private Map<Path, Lineage> folders() {
        Path scratch = scratchFolder.get();
        Map<Path, Lineage> found = new LinkedHashMap<>();
        OPEN.forEach((folder, graph) -> found.put(folder, graph.lineage()));
        for (String name : requireNonNullElse(scratch.toFile().list(), new String[0])) {
            if (name.matches(PREFIX + "(_\\p{XDigit}{1,16}){4}")) {
                long[] fields = Arrays.stream(name.split("_", -1))
                        .skip(1)
                        .mapToLong(field -> Long.parseUnsignedLong(field, 16))
                        .toArray();
                found.put(scratch.resolve(name), new Lineage(fields[0], fields[1], fields[2], fields[3]));
            }
        }
        return found;
    }

    private static String folderName(Lineage lineage) {
        return LongStream.of(lineage.serverRun(), lineage.database(), lineage.table(), lineage.definition())
                .mapToObj(Long::toHexString)
                .collect(Collectors.joining("_", PREFIX + "_", ""));
    }
}
