package org.ontograph.cypher.parse;

import java.util.List;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.Notification;

/** A statement as it was written, where its parts stand in the text, and the deprecated spellings that it uses. */
public record ParsedStatement(Statement statement, SourceMap source, List<Notification> notifications) {}
