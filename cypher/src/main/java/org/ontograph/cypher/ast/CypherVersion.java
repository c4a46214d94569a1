package org.ontograph.cypher.ast;

/** There is one language, with all that either version has. The version decides where the two read a text differently. */
public enum CypherVersion {
    CYPHER_5,
    CYPHER_25
}
