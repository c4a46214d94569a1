package org.ontograph.engine.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.CsvSource;
import org.ontograph.cypher.value.Value;

/** LOAD CSV's files. It reads {@code file:} URLs from the import folder, and fetches nothing. */
public final class CsvFolder implements CsvSource {
    private final Chunks chunks;

    /** The host's way to {@link ImportFolder#read}. */
    @FunctionalInterface
    public interface Chunks {
        byte @Nullable [] read(String file, long position);
    }

    public CsvFolder(Chunks chunks) {
        this.chunks = chunks;
    }

    @Override
    public CsvSource.Records open(String url, String separator) {
        URI uri = parse(url);
        CsvFormat format = new CsvFormat(separator, false, '"', UTF_8, "Save the file as CSV in UTF-8.");
        return new OpenFile(
                open(uri.getPath(), format, new Escaping(uri.getPath(), format)), uri.getSchemeSpecificPart());
    }

    private CsvFile open(String file, CsvFormat format, BooleanSupplier escapes) {
        try {
            return new CsvFile(
                    file,
                    Compression.unpack(file, new FileBytes(file)),
                    format,
                    text -> new BackslashEscapes(text, format.separator().charAt(0), escapes));
        } catch (IOException failure) {
            throw Status.EXTERNAL_RESOURCE_FAILED.exception(file + ": " + failure.getMessage(), failure);
        }
    }

    /** Backslashes escape if Neo4j could read the file so. One that it refuses, as for {@code "C:\dir\"}, is RFC 4180. */
    private final class Escaping implements BooleanSupplier {
        private final String file;
        private final CsvFormat format;
        private @Nullable Boolean applies;

        Escaping(String file, CsvFormat format) {
            this.file = file;
            this.format = format;
        }

        @Override
        public boolean getAsBoolean() {
            if (applies == null) {
                applies = readsWith(true) || !readsWith(false);
            }
            return applies;
        }

        private boolean readsWith(boolean escapes) {
            try (CsvFile trial = open(file, format, () -> escapes)) {
                Stream.generate(trial::next).takeWhile(Objects::nonNull).forEach(record -> {});
                return true;
            } catch (CypherException failure) {
                if (failure.status() != Status.EXTERNAL_RESOURCE_FAILED) {
                    throw failure;
                }
                return false;
            }
        }
    }

    @Override
    public InputStream bytes(String url) {
        return new FileBytes(parse(url).getPath());
    }

    private static URI parse(String url) {
        URI uri;
        try {
            uri = new URI(url);
        } catch (URISyntaxException failure) {
            throw Status.EXTERNAL_RESOURCE_FAILED.exception("Invalid URL '" + url + "': " + failure.getReason());
        }
        if (!"file".equalsIgnoreCase(uri.getScheme())
                || uri.isOpaque()
                || uri.getRawAuthority() != null
                || uri.getRawQuery() != null) {
            throw Status.EXTERNAL_RESOURCE_FAILED.exception("Cannot load from URL '" + url + "': LOAD CSV fetches"
                    + " nothing. Put the file in the import folder, and name it as 'file:///name.csv'.");
        }
        return uri;
    }

    private byte[] chunkAt(String file, long position) {
        byte[] chunk = file.indexOf(0) < 0 ? chunks.read(file, position) : null;
        if (chunk == null) {
            throw Status.EXTERNAL_RESOURCE_FAILED.exception("Couldn't load the external resource at: file://" + file
                    + ". LOAD CSV reads only the files in the folder that an administrator sets with"
                    + " og_set_setting('import.folder', '/path').");
        }
        return chunk;
    }

    private final class FileBytes extends InputStream {
        private final String file;
        private ByteArrayInputStream chunk = new ByteArrayInputStream(new byte[0]);
        private long position;

        FileBytes(String file) {
            this.file = file;
        }

        @Override
        public int read() {
            return filled().read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            return filled().read(buffer, offset, length);
        }

        /** The JDK reads on to a gzip file's next member only if this says that there is more. */
        @Override
        public int available() {
            return filled().available();
        }

        private ByteArrayInputStream filled() {
            if (chunk.available() == 0) {
                chunk = new ByteArrayInputStream(chunkAt(file, position));
                position += chunk.available();
            }
            return chunk;
        }
    }

    private static final class OpenFile implements CsvSource.Records {
        private final CsvFile csv;
        private final String file;
        private long count;

        OpenFile(CsvFile csv, String file) {
            this.csv = csv;
            this.file = file;
        }

        @Override
        public @Nullable List<Value> next() {
            count++;
            return csv.next();
        }

        /** As in Neo4j, it counts records, and so neither blank lines nor line breaks in quotes. */
        @Override
        public long lineNumber() {
            return count;
        }

        @Override
        public String file() {
            return file;
        }

        @Override
        public void close() {
            csv.close();
        }
    }
}
