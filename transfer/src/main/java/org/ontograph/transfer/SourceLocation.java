package org.ontograph.transfer;

/** Where something was read: a file and a line, or a database and line 0. */
public record SourceLocation(String source, long line) {
    @Override
    public String toString() {
        return line == 0 ? source : source + ", line " + line;
    }
}
