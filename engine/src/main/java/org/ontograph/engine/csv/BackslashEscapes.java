package org.ontograph.engine.csv;

import java.io.IOException;
import java.io.Reader;
import java.util.function.BooleanSupplier;

/** Rewrites the {@code \"} and {@code \\} that Neo4j reads in quoted fields, so that the text follows RFC 4180. */
final class BackslashEscapes extends Reader {
    private enum State {
        FIELD_START,
        UNQUOTED,
        QUOTED,
        /** A quote in a quoted field was read, which ends it unless another follows. */
        AFTER_QUOTE
    }

    private final Reader source;
    private final char separator;
    private final BooleanSupplier applies;
    private final char[] input = new char[8192];
    private int position;
    private int end;
    private State state = State.FIELD_START;
    private boolean quoteOwed;

    /** @param applies asked at each escape */
    BackslashEscapes(Reader source, char separator, BooleanSupplier applies) {
        this.source = source;
        this.separator = separator;
        this.applies = applies;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = 0;
        while (count < length && (quoteOwed || fill())) {
            buffer[offset + count++] = next();
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    private char next() throws IOException {
        if (quoteOwed) {
            quoteOwed = false;
            return '"';
        }
        char c = input[position++];
        if (state == State.QUOTED) {
            if (c == '\\' && fill() && (input[position] == '"' || input[position] == '\\') && applies.getAsBoolean()) {
                quoteOwed = input[position] == '"';
                return input[position++];
            }
            state = c == '"' ? State.AFTER_QUOTE : State.QUOTED;
        } else if (c == separator || c == '\n' || c == '\r') {
            state = State.FIELD_START;
        } else {
            state = c == '"' && state != State.UNQUOTED ? State.QUOTED : State.UNQUOTED;
        }
        return c;
    }

    /** Whether there is a next character. */
    private boolean fill() throws IOException {
        if (position == end) {
            position = 0;
            end = Math.max(0, source.read(input));
        }
        return position < end;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
