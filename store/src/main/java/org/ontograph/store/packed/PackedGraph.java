package org.ontograph.store.packed;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.codec.BinaryWriter;
import org.ontograph.store.log.ChangeHistory;
import org.ontograph.store.log.Lineage;
import org.ontograph.store.log.SegmentHistory;
import org.ontograph.store.log.SharedHistory;
import org.ontograph.store.log.Visibility;
import org.ontograph.store.packed.file.MappedFile;
import org.ontograph.store.packed.file.Mappings;
import org.ontograph.store.packed.file.SharedFolder;

/**
 * One lineage of a graph, as all the connections of this process share it: its folder, the parts that are mapped, and the
 * latest history. Other processes use the same folder without any lock. A file tells by itself what it may be used for,
 * and is only ever replaced whole.
 */
public final class PackedGraph implements SharedHistory {
    /** A part shows all that was seen when its building began, and no more than when that finished. */
    private record Header(Visibility begun, Visibility finished) {
        static Header read(BinaryReader in) {
            return new Header(new Visibility(in.readLongs()), new Visibility(in.readLongs()));
        }

        ByteBuffer toBytes() {
            return new BinaryWriter()
                    .putLongs(begun.bounds())
                    .putLongs(finished.bounds())
                    .finish();
        }
    }

    private static final long PAUSE_AFTER_FAILURE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Lineage lineage;
    private final SharedFolder folder;
    private final HistoryFile historyFile;
    private final Map<PartKey<?>, Part<?>> parts = new ConcurrentHashMap<>();
    private final AtomicLong credit = new AtomicLong();
    private volatile @Nullable ChangeHistory latest;
    private volatile boolean hasFiles;
    private volatile boolean closed;
    private volatile long usedAt = System.nanoTime();
    private volatile long writableFrom = System.nanoTime();

    PackedGraph(Lineage lineage, Path folder) {
        this.lineage = lineage;
        this.folder = new SharedFolder(folder);
        historyFile = new HistoryFile(this.folder);
    }

    @Override
    public Lineage lineage() {
        return lineage;
    }

    @Override
    public @Nullable ChangeHistory latest() {
        return latest;
    }

    @Override
    public @Nullable ChangeHistory saved() {
        ChangeHistory history = historyFile.read();
        if (history != null) {
            hasFiles = true;
        }
        return history;
    }

    @Override
    public synchronized void offer(ChangeHistory history, @Nullable ChangeHistory lost) {
        ChangeHistory current = latest;
        if (current == null
                || current.equals(lost)
                || (current.origin().id() == history.origin().id()
                        && history.visibility().includes(current.visibility()))) {
            latest = history;
            historyFile.saveIfBehind(history);
        }
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    /** Nanoseconds that may be spent on building parts. */
    AtomicLong credit() {
        return credit;
    }

    boolean hasFiles() {
        return hasFiles;
    }

    boolean isWritable() {
        return System.nanoTime() - writableFrom >= 0;
    }

    long usedAt() {
        return usedAt;
    }

    /** To be called before a statement takes any part. */
    void beginStatement() {
        usedAt = System.nanoTime();
        if (folder.noticeChanges()) {
            parts.values().removeIf(part -> part.file() != null && part.file().isOutdated());
            Mappings.release();
        }
    }

    /** A part that this process has mapped, if it suits a history. */
    <P> @Nullable Part<P> mapped(PartKey<P> key, ChangeHistory history, SegmentHistory<?> segment) {
        @SuppressWarnings("unchecked")
        Part<P> part = (Part<P>) parts.get(key);
        return part != null && part.suits(history, segment) ? part : null;
    }

    /** A part from its file, unless that is too old for the history, or too new. */
    <P> @Nullable Part<P> map(PartKey<P> key, ChangeHistory history, SegmentHistory<?> segment) {
        Part<?> known = parts.get(key);
        MappedFile file = known != null ? known.file() : folder.map(key.fileName());
        if (file == null) {
            return null;
        }
        BinaryReader in = new BinaryReader(file.content());
        Header header = Header.read(in);
        boolean fits = header.begun().includes(history.origin().visibility())
                && history.visibility().includes(header.finished());
        Part<P> part = new Part<>(
                key.kind().open(in.rest()),
                file,
                history.origin().id(),
                fits ? segment.reachedBy(header.begun()) : -1,
                history.position());
        // One that is of no use is kept too, so that it is not checked again until its file is replaced.
        if (known == null || part.suits(history, segment)) {
            parts.put(key, part);
            hasFiles = true;
        }
        return part.suits(history, segment) ? part : null;
    }

    /** Whether a part's file shows more than a history does. One that is built from that must not replace it. */
    boolean hasNewer(PartKey<?> key, ChangeHistory history) {
        Part<?> known = parts.get(key);
        return known != null
                && known.file() != null
                && !history.visibility()
                        .includes(Header.read(new BinaryReader(known.file().content()))
                                .finished());
    }

    /** Shares a part that was read from the tables between two snapshots, and tells whether that worked. */
    boolean publish(PartKey<?> key, ByteBuffer content, Visibility begun, ChangeHistory finished) {
        ByteBuffer header = new Header(begun, finished.visibility()).toBytes();
        if (!folder.write(key.fileName(), header, content)) {
            pause();
            return false;
        }
        parts.remove(key);
        historyFile.saveIfMissing(finished);
        hasFiles = true;
        return true;
    }

    /** Keeps statements from building what cannot be kept, say on a full disk. */
    void pause() {
        writableFrom = System.nanoTime() + PAUSE_AFTER_FAILURE_NANOS;
    }

    void unmapAll() {
        parts.clear();
        folder.forget();
    }

    void close() {
        closed = true;
        latest = null;
        unmapAll();
    }
}
