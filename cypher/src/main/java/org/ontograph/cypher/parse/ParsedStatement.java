package org.ontograph.cypher.parse;

import java.util.List;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.Notification;

/**
 * A statement as it was written, and where its parts stand in the text.
 *
 * @param notifications of the deprecated spellings that it uses
 * @param graphs those that its USE clauses name, which are not in the syntax tree
 */
public record ParsedStatement(
        Statement statement, SourceMap source, List<Notification> notifications, List<String> graphs) {}
