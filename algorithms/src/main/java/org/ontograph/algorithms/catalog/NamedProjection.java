package org.ontograph.algorithms.catalog;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.store.packed.file.CheckedFiles;
import org.ontograph.store.packed.file.Folders;
import org.ontograph.store.packed.file.Mappings;

/** A projection of the catalog, as its files were at one moment. */
public final class NamedProjection {
    private record MappedPart(Part part, int bytes) {}

    /** Those that this process has mapped, by their folders. */
    private static final Map<Path, NamedProjection> MAPPED = new ConcurrentHashMap<>();

    private final Path folder;
    private final NavigableMap<String, MappedPart> files;
    private final Part.Nodes nodes;
    private final Projection projection;

    private NamedProjection(Path folder, NavigableMap<String, MappedPart> files) throws IOException {
        this.folder = folder;
        this.files = files;
        nodes = parts(Part.Nodes.class).findFirst().orElseThrow(() -> new NoSuchFileException("nodes"));
        projection = new Projection(
                nodes.ids(),
                nodes.labels(),
                parts(Part.Property.class).map(Part.Property::property).toList(),
                parts(Part.Relationships.class).map(Part.Relationships::set).toList());
    }

    /** Maps the files that this process does not have yet. */
    static NamedProjection open(Path folder) throws IOException {
        List<String> names =
                CatalogFiles.names(folder).stream().filter(CatalogFiles::isPart).toList();
        NamedProjection known = MAPPED.get(folder);
        if (known != null && known.files.keySet().equals(Set.copyOf(names))) {
            return known;
        }
        forgetDropped();
        NavigableMap<String, MappedPart> files = new TreeMap<>();
        for (String name : names) {
            MappedPart part = known == null ? null : known.files.get(name);
            if (part == null) {
                ByteBuffer content = CheckedFiles.map(folder, name);
                part = new MappedPart(Part.decode(content), content.limit());
            }
            files.put(name, part);
        }
        NamedProjection opened = new NamedProjection(folder, files);
        MAPPED.put(folder, opened);
        return opened;
    }

    /** A mapping holds the space of a deleted file. */
    static void forgetDropped() {
        MAPPED.forEach((folder, projection) -> {
            if (Files.notExists(folder) && MAPPED.remove(folder, projection)) {
                Mappings.retired(projection.bytes());
            }
        });
        Mappings.release();
    }

    public String name() {
        return nodes.name();
    }

    public MapValue configuration() {
        return nodes.configuration();
    }

    public Projection projection() {
        return projection;
    }

    public Instant created() {
        return CatalogFiles.timeOf(files.firstKey());
    }

    public Instant modified() {
        return CatalogFiles.timeOf(files.lastKey());
    }

    public long bytes() {
        return files.values().stream().mapToLong(MappedPart::bytes).sum();
    }

    public void dropProperty(String key) {
        drop(part -> part instanceof Part.Property found
                && found.property().schema().key().equals(key));
    }

    public void dropRelationships(String type) {
        drop(part ->
                part instanceof Part.Relationships found && found.set().type().equals(type));
    }

    Path folder() {
        return folder;
    }

    int partCount() {
        return files.size();
    }

    private void drop(Predicate<Part> isDropped) {
        files.forEach((name, file) -> {
            if (isDropped.test(file.part())) {
                Folders.delete(folder.resolve(name));
            }
        });
    }

    private <T extends Part> Stream<T> parts(Class<T> kind) {
        return files.values().stream()
                .map(MappedPart::part)
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
