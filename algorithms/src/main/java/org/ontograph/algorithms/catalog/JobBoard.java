package org.ontograph.algorithms.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.packed.file.CheckedFiles;
import org.ontograph.store.packed.file.Folders;

/** Where a role's long computations post their progress, each in a file, for any backend to read. */
public final class JobBoard {
    private static final String PREFIX = "job_";
    private static final long POST_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** A post is this old only if its process was killed. */
    private static final Duration STALE = Duration.ofSeconds(5);

    /** @param share how much of the work is done, from 0 to 1 */
    public record Post(String jobId, String task, Instant started, double share) {}

    private final Path folder;

    JobBoard(Path folder) {
        this.folder = folder;
    }

    /** Takes the settings that all computations have, for a call that is too simple to need them. */
    public static Settings ignoreSettings(Settings settings) {
        Stream.of("jobId", "concurrency", "logProgress", "sudo").forEach(settings::take);
        return settings;
    }

    /** Starts a computation with the settings that all have. */
    public Function<Guard, Job> configure(String task, String concurrencyKey, Settings settings) {
        String jobId = settings.string("jobId", CatalogFiles.unique());
        boolean isParallel = settings.count(concurrencyKey, 4, 1) > 1;
        boolean posts = settings.flag("logProgress", true);
        settings.flag("sudo", false);
        return guard -> new Job(guard, isParallel, posts ? new Poster(jobId, task) : share -> {});
    }

    public List<Post> posts() {
        return CatalogFiles.names(folder).stream()
                .filter(name -> name.startsWith(PREFIX))
                .map(folder::resolve)
                .filter(file -> CatalogFiles.age(file).compareTo(STALE) < 0)
                .flatMap(file -> read(file).stream())
                .sorted(Comparator.comparing(Post::started))
                .toList();
    }

    private static Optional<Post> read(Path file) {
        try {
            String[] fields = Files.readString(file).split("\n", 4);
            return Optional.of(new Post(fields[3], fields[0], Instant.parse(fields[1]), Double.parseDouble(fields[2])));
        } catch (IOException ended) {
            return Optional.empty();
        }
    }

    private final class Poster implements Job.Observer {
        private final String jobId;
        private final String task;
        private final Instant started = Instant.now();
        private final String name = PREFIX + CatalogFiles.unique();
        private long postedAt = System.nanoTime();
        private boolean hasPosted;
        private boolean hasFailed;

        Poster(String jobId, String task) {
            this.jobId = jobId;
            this.task = task;
        }

        @Override
        public void progress(double share) {
            if (hasFailed || System.nanoTime() - postedAt < POST_INTERVAL_NANOS) {
                return;
            }
            postedAt = System.nanoTime();
            hasPosted = true;
            try {
                CheckedFiles.createFolder(folder);
                Path draft = Files.writeString(draft(), task + "\n" + started + "\n" + share + "\n" + jobId);
                Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                // The computation itself needs no disk.
                hasFailed = true;
            }
        }

        @Override
        public void close() {
            if (hasPosted) {
                Folders.delete(folder.resolve(name));
                Folders.delete(draft());
            }
        }

        private Path draft() {
            return folder.resolve("draft_" + name);
        }
    }
}
