package org.ontograph.cypher.runtime.spill;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Execution;

/**
 * A temporary file for one operator's {@link SpilledRows}. It loses its name as it is opened, so nobody else can read it, and it
 * goes when it is closed: with the statement at the latest, or with a process that is killed.
 */
public final class SpillFile implements AutoCloseable {
    /** The disk may be the database's, which must not run full. */
    private static final long LEAST_FREE_MEGABYTES = 512;

    private static final long BYTES_PER_LOOK_AT_DISK = 16 << 20;

    private final Execution execution;
    private final Path folder;
    private final FileChannel channel;
    private final PinnedValues pinned;
    private long size;
    private long nextLook;

    public SpillFile(Arguments arguments) {
        execution = arguments.execution();
        folder = execution.context().scratchFolder();
        pinned = new PinnedValues(arguments);
        try {
            Path file = Files.createDirectories(folder).resolve("spill-" + UUID.randomUUID());
            channel = FileChannel.open(file, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
        execution.onClose(this::close);
    }

    public SpilledRows newRun() {
        return new SpilledRows(
                this, new RowWriter(pinned, execution.writes()), () -> new RowReader(pinned, execution.graph()));
    }

    /** Gives the position at which the bytes were put. */
    long append(ByteBuffer bytes) {
        execution.guard().pollNow();
        execution.guard().reserveDisk(bytes.remaining());
        long position = size;
        size += bytes.remaining();
        try {
            if (size >= nextLook) {
                nextLook = size + BYTES_PER_LOOK_AT_DISK;
                if (Files.getFileStore(folder).getUsableSpace() >> 20 < LEAST_FREE_MEGABYTES) {
                    throw new IOException("less than " + LEAST_FREE_MEGABYTES + " MB of the disk are free");
                }
            }
            while (bytes.hasRemaining()) {
                channel.write(bytes, size - bytes.remaining());
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return position;
    }

    byte[] read(long position, int length) {
        execution.guard().pollNow();
        ByteBuffer bytes = ByteBuffer.allocate(length);
        try {
            while (bytes.hasRemaining()) {
                if (channel.read(bytes, position + bytes.position()) < 0) {
                    throw new EOFException("the file was cut short");
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return bytes.array();
    }

    @Override
    public void close() {
        execution.guard().reserveDisk(-size);
        size = 0;
        try {
            channel.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static CypherException failure(IOException cause) {
        return Status.MEMORY_LIMIT_EXCEEDED.exception(
                "The statement's rows do not fit in its memory, and its temporary file failed: " + cause.getMessage(),
                cause);
    }
}
