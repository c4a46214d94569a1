package org.ontograph.cypher.parse;

import java.util.List;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.ontograph.cypher.error.CypherException;

/** Words the error for a text that the grammar does not accept. */
final class InvalidInput {
    private InvalidInput() {}

    static CypherException error(RecognitionException failure, List<Token> tokens, Source source) {
        Token token = failure.getOffendingToken();
        String text = token.getType() == Token.EOF ? "" : token.getText();
        if (text.equals("'") || text.equals("\"")) {
            return source.error(
                    "Failed to parse string literal. The query must contain an even number of non-escaped quotes.",
                    token);
        }
        return source.error("Invalid input '" + text + "'", token);
    }
}
