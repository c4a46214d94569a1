package org.ontograph.store.packed;

import org.jspecify.annotations.Nullable;
import org.ontograph.store.log.ChangeHistory;
import org.ontograph.store.log.HistoryCodec;
import org.ontograph.store.packed.file.MappedFile;
import org.ontograph.store.packed.file.SharedFolder;

/** The history that a packed graph's folder keeps for new processes, which can use no part that it does not reach back to. */
final class HistoryFile {
    private static final String NAME = "history_1";

    /** A new process reads at most about so much of the log, which keeps many times more. */
    private static final long BYTES_BETWEEN_SAVES = 512 << 10;

    private final SharedFolder folder;
    private long savedOrigin;
    private long savedBytes;

    HistoryFile(SharedFolder folder) {
        this.folder = folder;
    }

    synchronized @Nullable ChangeHistory read() {
        MappedFile file = folder.map(NAME);
        if (file == null) {
            return null;
        }
        ChangeHistory history = HistoryCodec.decode(file.content());
        noteSaved(history);
        return history;
    }

    synchronized void saveIfBehind(ChangeHistory history) {
        if (savedOrigin == history.origin().id() && history.bytesRead() - savedBytes > BYTES_BETWEEN_SAVES) {
            save(history);
        }
    }

    synchronized void saveIfMissing(ChangeHistory history) {
        if (savedOrigin != history.origin().id() || !folder.has(NAME)) {
            save(history);
        }
    }

    private void save(ChangeHistory history) {
        folder.write(NAME, HistoryCodec.encode(history));
        noteSaved(history);
    }

    private void noteSaved(ChangeHistory history) {
        savedOrigin = history.origin().id();
        savedBytes = history.bytesRead();
    }
}
