package org.ontograph.store.packed.file;

import java.io.IOException;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.HashSet;
import java.util.Set;

/**
 * Counts this process's mappings. Only the garbage collector ends one, and until then it holds the space of a deleted
 * file, and one of the 65,530 places that Linux allows, without which the JVM itself would crash.
 */
public final class Mappings {
    private static final int MOST_IN_USE = 24_000;
    private static final int MOST = 32_000;
    private static final long MOST_RETIRED_BYTES = 256 << 20;

    private static final ReferenceQueue<ByteBuffer> ENDED = new ReferenceQueue<>();
    private static final Set<Reference<? extends ByteBuffer>> LIVE = new HashSet<>();
    private static long retiredBytes;

    private Mappings() {}

    /** Whether those who hold mappings should let go of them. */
    public static synchronized boolean areMany() {
        return count() > MOST_IN_USE;
    }

    /** Ends the mappings that nobody holds, if they are many or large. */
    public static synchronized void release() {
        if (retiredBytes > MOST_RETIRED_BYTES || areMany()) {
            retiredBytes = 0;
            System.gc();
        }
    }

    static synchronized ByteBuffer map(FileChannel file) throws IOException {
        if (count() > MOST) {
            throw new IOException("Too many files are mapped");
        }
        ByteBuffer mapped = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
        LIVE.add(new PhantomReference<>(mapped, ENDED));
        return mapped;
    }

    /** Notes that a mapping is no longer held. */
    public static synchronized void retired(long bytes) {
        retiredBytes += bytes;
    }

    private static int count() {
        for (Reference<? extends ByteBuffer> ended = ENDED.poll(); ended != null; ended = ENDED.poll()) {
            LIVE.remove(ended);
        }
        return LIVE.size();
    }
}
