package org.ontograph.cypher.parse;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause.Batching;
import org.ontograph.cypher.ast.Clause.OnError;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.value.IntegerValue;

/** Reads the IN TRANSACTIONS of a subquery. The concurrency and DISJOINT BY are dropped: batches run one after another. */
final class BatchingParser extends Parser {
    static final Set<String> SECONDS = Set.of("SEC", "SECOND", "SECONDS");

    private static final Expression DEFAULT_RETRY_SECONDS = new Literal(new IntegerValue(30));
    private static final Set<String> OUTCOMES = Set.of("CONTINUE", "BREAK", "FAIL");

    /** The name of each option, by its first word. */
    private static final Map<String, String> OPTIONS =
            Map.of("OF", "OF ROWS", "DISJOINT", "DISJOINT BY", "ON", "ON ERROR", "REPORT", "REPORT STATUS");

    private @Nullable Expression rows;
    private @Nullable Expression retrySeconds;
    private OnError onError = OnError.FAIL;
    private @Nullable String status;

    BatchingParser(Reading reading) {
        super(reading);
    }

    Batching batching() {
        Token first = in.expect("IN");
        boolean concurrent = concurrency();
        in.expect("TRANSACTIONS");
        Set<String> given = new HashSet<>();
        while (in.atAny(OPTIONS.keySet())) {
            Token word = in.next();
            if (!given.add(word.key())) {
                refuse("Duplicated " + OPTIONS.get(word.key()) + " parameters", word);
            } else if (word.is("DISJOINT") && !concurrent) {
                refuse("DISJOINT BY can only be used in CALL { ... } IN CONCURRENT TRANSACTIONS", word);
            }
            option(word);
        }
        return place(new Batching(rows, retrySeconds, onError, status), first);
    }

    private boolean concurrency() {
        if (in.at("TRANSACTIONS") && in.choose(Ambiguity.KEYWORD, true)) {
            return false;
        }
        Token first = in.peek();
        if (!in.at("CONCURRENT", "TRANSACTIONS")
                && expression() instanceof Literal literal
                && !(literal.value() instanceof IntegerValue count && count.value() > 0)) {
            refuse(
                    "Invalid input. '" + ExpressionText.of(literal)
                            + "' is not a valid value. Must be a positive integer.",
                    first);
        }
        in.expect("CONCURRENT");
        return true;
    }

    private void option(Token word) {
        switch (word.key()) {
            case "OF" -> {
                rows = expression();
                in.expectEither("ROW", "ROWS");
            }
            case "DISJOINT" -> {
                in.expect("BY");
                if (!in.acceptEither("AUTO", "NONE")) {
                    in.expect("(");
                    expressions();
                    in.expect(")");
                }
            }
            case "ON" -> {
                in.expect("ERROR");
                retrySeconds = in.accept("RETRY") ? retrySeconds() : null;
                if (retrySeconds == null || in.accept("THEN")) {
                    onError = OnError.valueOf(in.expectAny(OUTCOMES).key());
                }
            }
            default -> {
                in.expectPhrase("STATUS", "AS");
                status = variable();
            }
        }
    }

    private Expression retrySeconds() {
        if (!in.choose(Ambiguity.OPTIONAL_PART, true)) {
            return DEFAULT_RETRY_SECONDS;
        }
        in.acceptKeyword("FOR");
        Expression seconds = expression();
        in.expectAny(SECONDS);
        return seconds;
    }
}
