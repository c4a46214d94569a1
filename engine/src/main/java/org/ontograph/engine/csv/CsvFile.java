package org.ontograph.engine.csv;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The records of one RFC 4180 file. Each failure names the file, the line and the cause. */
public final class CsvFile implements AutoCloseable {
    private static final int LONGEST_RECORD = 16 << 20;

    /** Stands in for bytes that do not decode, so that their line can be named. Unicode keeps it out of text. */
    private static final char UNDECODED = '\uFFFF';

    private final String name;
    private final CsvFormat format;
    private final Fields fields = new Fields();
    private final CsvReader<List<Value>> reader;
    private final Iterator<List<Value>> records;

    /** Takes over the stream, and closes it. */
    public CsvFile(String name, InputStream bytes, CsvFormat format) {
        this(name, bytes, format, text -> text);
    }

    /** @param rewriting makes the text follow RFC 4180 */
    CsvFile(String name, InputStream bytes, CsvFormat format, UnaryOperator<Reader> rewriting) {
        this.name = name;
        this.format = format;
        reader = CsvReader.builder()
                .fieldSeparator(format.separator())
                .quoteCharacter(format.quote())
                .trimWhitespacesAroundQuotes(format.spaced())
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(LONGEST_RECORD)
                .build(fields, rewriting.apply(text(name, bytes, format.encoding())));
        records = reader.iterator();
    }

    /** The next record's fields: strings, and Cypher's null where one is empty and unquoted. Null at the end. */
    public @Nullable List<Value> next() {
        try {
            return records.hasNext() ? records.next() : null;
        } catch (UncheckedIOException failure) {
            throw failure(String.valueOf(requireNonNull(failure.getCause()).getMessage()));
        } catch (CsvParseException failure) {
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            throw cause instanceof CypherException known ? known : failure(explain(String.valueOf(cause.getMessage())));
        }
    }

    /** The line on which the record that was read last begins. */
    public long line() {
        return fields.line();
    }

    public CypherException failure(String cause) {
        return Status.EXTERNAL_RESOURCE_FAILED.exception(name + ", line " + Math.max(1, line()) + ": " + cause);
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException failure) {
            throw failure(String.valueOf(failure.getMessage()));
        }
    }

    private String explain(String message) {
        if (message.contains("after closing quote")) {
            return "a quoted field goes on after its closing quote. Check that the separator is '" + format.separator()
                    + "', and write a quote inside a field twice, not with a backslash.";
        }
        if (message.contains("buffer size")) {
            return "a field is longer than " + LONGEST_RECORD + " characters. Is a closing quote missing?";
        }
        return message.contains("Unclosed") ? "a quote is opened and never closed." : message;
    }

    private static Reader text(String name, InputStream bytes, Charset encoding) {
        try {
            BOMInputStream unmarked = BOMInputStream.builder()
                    .setInputStream(bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            Charset charset = unmarked.hasBOM() ? Charset.forName(unmarked.getBOMCharsetName()) : encoding;
            return new InputStreamReader(
                    unmarked,
                    charset.newDecoder()
                            .onMalformedInput(CodingErrorAction.REPLACE)
                            .onUnmappableCharacter(CodingErrorAction.REPLACE)
                            .replaceWith(String.valueOf(UNDECODED)));
        } catch (IOException failure) {
            IOUtils.closeQuietly(bytes);
            throw Status.EXTERNAL_RESOURCE_FAILED.exception(name + ": " + failure.getMessage(), failure);
        }
    }

    private final class Fields extends AbstractBaseCsvCallbackHandler<List<Value>> {
        private List<Value> record = new ArrayList<>();
        private long size;

        long line() {
            return getStartingLineNumber();
        }

        @Override
        protected void handleBegin(long line) {
            record = new ArrayList<>(record.size());
            size = 0;
        }

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
            size += length + 1;
            if (size > LONGEST_RECORD) {
                throw failure("a record is longer than " + LONGEST_RECORD + " characters.");
            }
            int padding = format.spaced() && !quoted && index > 0 && length > 0 && buffer[offset] == ' ' ? 1 : 0;
            String field = new String(buffer, offset + padding, length - padding);
            if (field.indexOf('\0') >= 0) {
                throw failure("there is a NUL character, which text does not have. Save the file as CSV in UTF-8.");
            }
            if (field.indexOf(UNDECODED) >= 0) {
                throw failure("this is not " + format.encoding() + " text. " + format.encodingAdvice());
            }
            record.add(field.isEmpty() && !quoted ? NullValue.NULL : new StringValue(field));
        }

        @Override
        protected List<Value> buildRecord() {
            return record;
        }
    }
}
