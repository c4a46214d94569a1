package org.ontograph.transfer.cypher;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.ontograph.transfer.SourceLocation;
import org.ontograph.transfer.TransferException;

/** Splits a script as cypher-shell does: at each semicolon that is outside quotes and comments. */
final class ScriptReader {
    private static final int LONGEST_STATEMENT = 64 << 20;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader script;
    private final String name;
    private final StringBuilder text = new StringBuilder();
    private long line = 1;
    private long firstLine;
    private int lookahead;

    /** A statement without its semicolon, or a line that starts with a colon and is meant for the shell. */
    record Step(String text, SourceLocation place) {}

    ScriptReader(Reader script, String name) throws IOException {
        this.script = script;
        this.name = name;
        lookahead = script.read();
        if (lookahead == BYTE_ORDER_MARK) {
            lookahead = script.read();
        }
    }

    /** Null at the end. */
    @Nullable
    Step next() throws IOException {
        text.setLength(0);
        boolean begun = false;
        while (lookahead >= 0) {
            if (!begun) {
                text.setLength(0);
                firstLine = line;
            }
            char next = take();
            if (next == '/' && lookahead == '/') {
                takeLine();
            } else if (next == '/' && lookahead == '*') {
                takeComment();
            } else if (next == ':' && !begun) {
                takeLine();
                return step(text.toString().strip().replaceFirst(";$", ""));
            } else if (next == ';') {
                if (begun) {
                    return step(text.substring(0, text.length() - 1));
                }
            } else if (next == '\'' || next == '"' || next == '`') {
                begun = true;
                takeQuoted(next);
            } else {
                begun |= !Character.isWhitespace(next);
            }
        }
        return begun ? step(text.toString()) : null;
    }

    private Step step(String statement) {
        return new Step(statement, new SourceLocation(name, firstLine));
    }

    private void takeLine() throws IOException {
        while (lookahead >= 0 && lookahead != '\n' && lookahead != '\r') {
            take();
        }
    }

    private void takeComment() throws IOException {
        long opened = line;
        take();
        boolean closes;
        do {
            closes = takeWithin("comment", opened) == '*' && lookahead == '/';
        } while (!closes);
        take();
    }

    private void takeQuoted(char quote) throws IOException {
        long opened = line;
        for (char next = takeWithin("quote", opened); next != quote; next = takeWithin("quote", opened)) {
            if (next == '\\' && quote != '`') {
                takeWithin("quote", opened);
            }
        }
    }

    private char takeWithin(String what, long opened) throws IOException {
        if (lookahead < 0) {
            throw new TransferException(
                    new SourceLocation(name, opened) + ": a " + what + " is opened and never closed.");
        }
        return take();
    }

    private char take() throws IOException {
        if (text.length() == LONGEST_STATEMENT) {
            throw new TransferException(new SourceLocation(name, firstLine) + ": a statement is longer than "
                    + LONGEST_STATEMENT + " characters.");
        }
        char taken = (char) lookahead;
        text.append(taken);
        lookahead = script.read();
        if (taken == '\n' || (taken == '\r' && lookahead != '\n')) {
            line++;
        }
        return taken;
    }
}
