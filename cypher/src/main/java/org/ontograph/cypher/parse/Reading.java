package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Notification;

/** One try at parsing a statement, and what it finds beside the syntax tree. */
final class Reading {
    private final TokenCursor tokens;
    private final SourceMap source;
    private final CypherVersion version;
    private final TreeSize size;
    private final List<Notification> notifications = new ArrayList<>();
    private final List<String> graphs = new ArrayList<>();
    private final Set<String> ambiguousVariables = new HashSet<>();
    private Set<LabelParser.Spelling> labelSpellings = EnumSet.noneOf(LabelParser.Spelling.class);
    private @Nullable CypherException refusal;

    Reading(TokenCursor tokens, SourceMap source, CypherVersion version) {
        this.tokens = tokens;
        this.source = source;
        this.version = version;
        size = new TreeSize(source);
    }

    TokenCursor tokens() {
        return tokens;
    }

    SourceMap source() {
        return source;
    }

    CypherVersion version() {
        return version;
    }

    TreeSize size() {
        return size;
    }

    /** Those of the patterns of the current clause. */
    Set<LabelParser.Spelling> labelSpellings() {
        return labelSpellings;
    }

    void setLabelSpellings(Set<LabelParser.Spelling> spellings) {
        labelSpellings = spellings;
    }

    void use(String graph) {
        graphs.add(graph);
    }

    void noteVariable(Token name) {
        if (Cypher5Variables.isAmbiguous(name)) {
            ambiguousVariables.add(name.key());
        }
    }

    Set<String> ambiguousVariables() {
        return ambiguousVariables;
    }

    void deprecate(String description, Token at) {
        if (notifications.stream().noneMatch(known -> known.description().equals(description))) {
            notifications.add(Notification.deprecation(description, source.position(at.start())));
        }
    }

    /** The reading goes on, since the failure counts only if the rest of the text bears it out. */
    void refuse(Supplier<CypherException> failure) {
        if (refusal == null) {
            refusal = failure.get();
        }
    }

    /** Throws the first refusal, if there was one. */
    ParsedStatement finish(Statement statement) {
        if (refusal != null) {
            throw refusal;
        }
        return new ParsedStatement(statement, source, List.copyOf(notifications), List.copyOf(graphs));
    }
}
