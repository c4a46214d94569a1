package org.ontograph.cypher.parse;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.ontograph.cypher.ast.Syntax;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Position;
import org.ontograph.cypher.error.Status;

/** Where each node of a syntax tree starts in the text. Nodes are told apart by identity. */
public final class SourceMap {
    private static final int EXCERPT_REACH = 120;

    private final String text;
    private final int[] lineStarts;
    private final IdentityHashMap<Syntax, Integer> offsets = new IdentityHashMap<>();

    private final IdentityHashMap<Syntax, Integer> variableOffsets = new IdentityHashMap<>();

    SourceMap(String text) {
        this.text = text;
        this.lineStarts = lineStarts(text);
    }

    private static int[] lineStarts(String text) {
        int[] starts = {0};
        int lines = 1;
        for (int i = text.indexOf('\n'); i >= 0; i = text.indexOf('\n', i + 1)) {
            starts = lines < starts.length ? starts : Arrays.copyOf(starts, 2 * lines);
            starts[lines++] = i + 1;
        }
        return Arrays.copyOf(starts, lines);
    }

    String text(int start, int end) {
        return text.substring(start, end);
    }

    public <T extends Syntax> T place(T node, int offset) {
        offsets.put(node, offset);
        return node;
    }

    void placeVariable(Syntax node, int offset) {
        variableOffsets.put(node, offset);
    }

    /** Where the variable stands that a node declares, or else the node itself. */
    public int variableOffset(Syntax node) {
        return variableOffsets.getOrDefault(node, offset(node));
    }

    /** Zero for a node that is not in the text. */
    public int offset(Syntax node) {
        return offsets.getOrDefault(node, 0);
    }

    public Position position(Syntax node) {
        return position(offset(node));
    }

    public Position position(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Position(offset, line + 1, offset - lineStarts[line] + 1);
    }

    public CypherException syntaxError(String message, Syntax node) {
        return error(Status.SYNTAX_ERROR, message, offset(node));
    }

    /** An error whose message ends with the position, the line and a caret, as Neo4j's do. */
    public CypherException error(Status status, String message, int offset) {
        Position position = position(offset);
        int start = Math.max(lineStarts[position.line() - 1], offset - EXCERPT_REACH);
        int end = offset;
        while (end < Math.min(text.length(), offset + EXCERPT_REACH)
                && text.charAt(end) != '\n'
                && text.charAt(end) != '\r') {
            end++;
        }
        return status.exception(
                        message + " (line " + position.line() + ", column " + position.column() + " (offset: " + offset
                                + "))\n\"" + text.substring(start, end) + "\"\n" + " ".repeat(offset - start + 1) + "^")
                .at(position);
    }
}
