package org.ontograph.tests.install;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.ontograph.cypher.routine.Extension;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Tries from inside the engine what its sandbox is meant to allow. */
public final class SandboxProcedures implements Extension {
    @Override
    public List<Procedure> procedures() {
        return List.of(ProcedureBuilder.reading("test.useFolder", "Sends 42 through a new folder, on another thread.")
                .takes("folder", STRING)
                .yields(INTEGER, "value")
                .perRow((arguments, context) -> List.<Value[]>of(
                        new Value[] {new IntegerValue(onOwnThread(Path.of(((StringValue) arguments[0]).value())))})));
    }

    private static int onOwnThread(Path folder) {
        ExecutorService pool = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work);
            thread.setDaemon(true);
            return thread;
        });
        try {
            return CompletableFuture.supplyAsync(() -> use(folder), pool).join();
        } finally {
            pool.shutdown();
        }
    }

    private static int use(Path folder) {
        try {
            Path draft = Files.write(Files.createDirectories(folder).resolve("draft"), new byte[] {42});
            Files.move(draft, folder.resolve("whole"), StandardCopyOption.ATOMIC_MOVE);
            try (Stream<Path> files = Files.list(folder);
                    FileChannel file = FileChannel.open(files.findAny().orElseThrow(), READ, WRITE)) {
                file.lock().release();
                return file.map(FileChannel.MapMode.READ_ONLY, 0, 1).get();
            } finally {
                Files.delete(folder.resolve("whole"));
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
