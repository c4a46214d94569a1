package org.ontograph.cypher.routine;

import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;

/** Where LOAD CSV and {@code apoc.load.json} read from. The host gives it as a service. */
public interface CsvSource {
    Records open(String url, String separator);

    /** A file of the same folder, as it is. */
    InputStream bytes(String url);

    /** The records of one file, the header among them. */
    interface Records extends AutoCloseable {
        /** The fields of the next record, each a string or Cypher's null; Java's null at the end. */
        @Nullable
        List<Value> next();

        /** What {@code linenumber()} gives for the record read last. */
        long lineNumber();

        /** What {@code file()} gives. */
        String file();

        @Override
        void close();
    }
}
