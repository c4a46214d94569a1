package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.VariableContext;
import org.ontograph.cypher.ast.Syntax;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Status;

/** The text being parsed: places the nodes built from it, words errors about it, and keeps it within the limits. */
final class Source {
    private final String text;
    private final SourceMap map;
    private final DecodedText decoded;
    private final List<Notification> notifications = new ArrayList<>();

    private final List<String> graphs = new ArrayList<>();
    private int depth;
    private int expressions;
    private int clauses;

    Source(String text) {
        if (text.length() > SizeLimits.CHARACTERS) {
            throw Status.SYNTAX_ERROR.exception("The statement is longer than the limit of " + SizeLimits.CHARACTERS
                    + " characters. Pass large values as parameters.");
        }
        this.text = text;
        this.map = new SourceMap(text);
        this.decoded = DecodedText.of(text, map);
    }

    /** What the lexer reads. */
    String decodedText() {
        return decoded.text();
    }

    /** The text of a rule, with its spaces and comments. */
    String text(ParserRuleContext rule) {
        return text.substring(offset(rule), decoded.writtenOffset(rule.stop.getStopIndex() + 1));
    }

    SourceMap map() {
        return map;
    }

    List<Notification> notifications() {
        return List.copyOf(notifications);
    }

    void use(String graph) {
        graphs.add(graph);
    }

    List<String> graphs() {
        return List.copyOf(graphs);
    }

    <T extends Syntax> T place(T node, ParseTree at) {
        return map.place(node, offset(at));
    }

    /** Places a node that may declare a variable. */
    <T extends Syntax> T placeDeclaring(T node, ParserRuleContext rule) {
        VariableContext variable = rule.getRuleContext(VariableContext.class, 0);
        if (variable != null) {
            map.placeVariable(node, offset(variable));
        }
        return place(node, rule);
    }

    <T extends Syntax> T placeWith(T node, Syntax other) {
        return map.place(node, map.offset(other));
    }

    CypherException error(String message, ParseTree at) {
        return map.error(Status.SYNTAX_ERROR, message, offset(at));
    }

    CypherException error(String message, Token at) {
        return map.error(Status.SYNTAX_ERROR, message, decoded.writtenOffset(at.getStartIndex()));
    }

    void deprecate(String description, ParseTree at) {
        if (notifications.stream().noneMatch(known -> known.description().equals(description))) {
            notifications.add(Notification.deprecation(description, map.position(offset(at))));
        }
    }

    /** Goes down some levels of the syntax tree, until {@link #ascend}. */
    void descend(int levels, ParseTree at) {
        depth += levels;
        if (depth > SizeLimits.DEPTH) {
            throw error("The expression is deeper than the limit of " + SizeLimits.DEPTH + " levels", at);
        }
        if (++expressions > SizeLimits.EXPRESSIONS) {
            throw error("The statement has more than the limit of " + SizeLimits.EXPRESSIONS + " expressions", at);
        }
    }

    void countClause(ParseTree at) {
        if (++clauses > SizeLimits.CLAUSES) {
            throw error(
                    "The statement has more than the limit of " + SizeLimits.CLAUSES
                            + " clauses. Use UNWIND over a parameter.",
                    at);
        }
    }

    void ascend(int levels) {
        depth -= levels;
    }

    private int offset(ParseTree tree) {
        Token first = tree instanceof TerminalNode terminal ? terminal.getSymbol() : ((ParserRuleContext) tree).start;
        return decoded.writtenOffset(first.getStartIndex());
    }
}
