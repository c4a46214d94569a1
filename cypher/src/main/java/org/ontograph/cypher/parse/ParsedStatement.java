package org.ontograph.cypher.parse;

import org.ontograph.cypher.ast.Statement;

/** A statement as it was written, and where its parts stand in the text. */
public record ParsedStatement(Statement statement, SourceMap source) {}
