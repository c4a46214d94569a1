package org.ontograph.algorithms.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.algorithms.graph.NodeProperty;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.RelationshipSet;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.store.GraphSession;
import org.ontograph.store.packed.file.CheckedFiles;
import org.ontograph.store.packed.file.Folders;

/**
 * The projections of the current role on the current graph. Each is a folder, named after it, that holds one folder of a
 * unique name with its files. It appears and disappears by a rename, so processes need no lock.
 */
public final class Catalog {
    public static final int MOST_PROJECTIONS = 64;
    public static final int MOST_PARTS = 256;
    public static final long MOST_BYTES = 2_000L << 20;

    private static final String NAMED = "named_";
    private static final String TRANSIENT = "transient_";

    /** A folder that is being written or deleted is this old only if its process was killed. */
    private static final Duration ABANDONED = Duration.ofHours(1);

    private final GraphSession session;
    private final Owner owner;
    private final Path scratch;
    private final Path folder;

    public Catalog(QueryContext context) {
        session = context.service(GraphSession.class);
        owner = Owner.current(session);
        scratch = context.scratchFolder();
        folder = OwnerFolders.of(scratch, owner, session.catalog().elementIds().graph());
    }

    /** The graph's name, which is that of the database to a Neo4j client. */
    public String database() {
        return session.catalog().name();
    }

    public String role() {
        return owner.roleName();
    }

    public JobBoard jobs() {
        return new JobBoard(folder);
    }

    public boolean exists(String name) {
        return Files.exists(entry(name));
    }

    public Optional<NamedProjection> find(String name) {
        return open(entry(name));
    }

    public NamedProjection get(String name) {
        return find(name).orElseThrow(() -> notFound(name));
    }

    public CypherException notFound(String name) {
        return Settings.invalid("Graph with name `" + name + "` does not exist on database `" + database()
                + "`. A projection belongs to the role that made it, and does not outlive a restart.");
    }

    public List<NamedProjection> all() {
        return entries()
                .flatMap(entry -> open(entry).stream())
                .sorted(Comparator.comparing(NamedProjection::name))
                .toList();
    }

    /** Refuses at once a projection that could not be added. */
    public void checkAddable(String name) {
        if (name.isBlank() || !name.equals(name.strip())) {
            throw Settings.invalid("`graphName` must not be empty, nor begin or end with whitespace: `" + name + "`.");
        }
        if (exists(name)) {
            throw alreadyExists(name);
        }
        if (entries().count() >= MOST_PROJECTIONS) {
            throw Settings.invalid("A role can keep at most " + MOST_PROJECTIONS
                    + " projections of a graph. Remove one with gds.graph.drop.");
        }
    }

    public void add(String name, MapValue configuration, Projection projection) {
        checkAddable(name);
        sweep();
        List<Part> parts = new ArrayList<>();
        parts.add(new Part.Nodes(name, configuration, projection.nodes(), projection.labels()));
        projection.properties().values().forEach(property -> parts.add(new Part.Property(property)));
        projection.relationships().values().forEach(set -> parts.add(new Part.Relationships(set)));
        Path draft = folder.resolve(TRANSIENT + CatalogFiles.unique());
        try {
            Path files = draft.resolve(CatalogFiles.unique());
            CheckedFiles.createFolder(files);
            write(files, 0, parts);
            Files.move(draft, entry(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw exists(name) ? alreadyExists(name) : notKept(e);
        } finally {
            Folders.delete(draft);
        }
    }

    public void add(NamedProjection target, NodeProperty property) {
        add(target, new Part.Property(property));
    }

    public void add(NamedProjection target, RelationshipSet relationships) {
        add(target, new Part.Relationships(relationships));
    }

    /** False if it was not there. Statements that are reading it carry on. */
    public boolean drop(String name) {
        Path dropped = folder.resolve(TRANSIENT + CatalogFiles.unique());
        boolean wasThere = entry(name).toFile().renameTo(dropped.toFile());
        Folders.delete(dropped);
        NamedProjection.forgetDropped();
        return wasThere;
    }

    private void add(NamedProjection target, Part part) {
        try {
            write(target.folder(), target.partCount(), List.of(part));
        } catch (IOException e) {
            throw Files.exists(target.folder()) ? notKept(e) : notFound(target.name());
        }
    }

    private void write(Path files, int existing, List<Part> parts) throws IOException {
        if (existing + parts.size() > MOST_PARTS) {
            throw Settings.invalid(
                    "A projection can have at most " + (MOST_PARTS - 1) + " node properties and relationship types.");
        }
        List<PartWriter> writers = parts.stream().map(Part::encode).toList();
        if (CatalogFiles.bytes(folder)
                        + writers.stream().mapToLong(PartWriter::size).sum()
                > MOST_BYTES) {
            throw Settings.invalid("A role's projections of a graph can take at most " + (MOST_BYTES >> 20)
                    + " MB together. Remove one with gds.graph.drop, or project less.");
        }
        Instant now = Instant.now();
        for (int place = 0; place < writers.size(); place++) {
            CheckedFiles.write(
                    files,
                    CatalogFiles.newPart(now, existing + place),
                    writers.get(place).pieces());
        }
    }

    private Optional<NamedProjection> open(Path entry) {
        List<String> inner = CatalogFiles.names(entry);
        if (inner.isEmpty()) {
            return Optional.empty();
        }
        Path files = entry.resolve(inner.get(0));
        List<String> before = CatalogFiles.names(files);
        try {
            return Optional.of(NamedProjection.open(files));
        } catch (IOException e) {
            if (Files.notExists(files) || !before.equals(CatalogFiles.names(files))) {
                return open(entry);
            }
            Folders.delete(entry);
            throw Status.EXTERNAL_RESOURCE_FAILED.exception(
                    "A projection could not be read, and was dropped. Project it again. (" + e.getMessage() + ")", e);
        }
    }

    private void sweep() {
        OwnerFolders.sweep(scratch, session.sql());
        CatalogFiles.names(folder).stream()
                .filter(name -> !name.startsWith(NAMED))
                .map(folder::resolve)
                .filter(path -> CatalogFiles.age(path).compareTo(ABANDONED) > 0)
                .forEach(Folders::delete);
    }

    private Stream<Path> entries() {
        return CatalogFiles.names(folder).stream()
                .filter(name -> name.startsWith(NAMED))
                .map(folder::resolve);
    }

    private Path entry(String name) {
        return folder.resolve(NAMED + CatalogFiles.digest(name));
    }

    private static CypherException alreadyExists(String name) {
        return Settings.invalid("A graph with name '" + name + "' already exists.");
    }

    private static CypherException notKept(IOException cause) {
        return Status.EXTERNAL_RESOURCE_FAILED.exception(
                "The projection could not be kept: " + cause.getMessage(), cause);
    }
}
