package org.ontograph.cypher.parse;

import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsBatchParametersContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsErrorParametersContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsParametersContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SubqueryInTransactionsRetryParametersContext;
import org.ontograph.cypher.ast.Clause.Batching;
import org.ontograph.cypher.ast.Clause.OnError;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.value.IntegerValue;

/** Builds the IN TRANSACTIONS of a subquery. */
final class BatchingBuilder {
    private static final Expression DEFAULT_RETRY_SECONDS = new Literal(new IntegerValue(30));

    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;

    BatchingBuilder(Source source, ExpressionBuilder expressions) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = expressions;
    }

    /** The concurrency and DISJOINT BY are dropped: batches run one after another. */
    Batching batching(SubqueryInTransactionsParametersContext rule) {
        if (expressions.optional(rule.expression()) instanceof Literal literal
                && !(literal.value() instanceof IntegerValue count && count.value() > 0)) {
            throw source.error(
                    "Invalid input. '" + ExpressionText.of(literal)
                            + "' is not a valid value. Must be a positive integer.",
                    rule.expression());
        }
        SubqueryInTransactionsBatchParametersContext size =
                atMostOne(rule.subqueryInTransactionsBatchParameters(), "OF ROWS");
        ParserRuleContext disjoint = atMostOne(rule.subqueryInTransactionsDisjointByParameters(), "DISJOINT BY");
        if (disjoint != null && rule.CONCURRENT() == null) {
            throw source.error("DISJOINT BY can only be used in CALL { ... } IN CONCURRENT TRANSACTIONS", disjoint);
        }
        SubqueryInTransactionsErrorParametersContext onError =
                atMostOne(rule.subqueryInTransactionsErrorParameters(), "ON ERROR");
        ParserRuleContext report = atMostOne(rule.subqueryInTransactionsReportParameters(), "REPORT STATUS");
        Batching batching = new Batching(
                size == null ? null : expressions.expression(size.expression()),
                onError == null || onError.RETRY() == null
                        ? null
                        : retrySeconds(onError.subqueryInTransactionsRetryParameters()),
                onError == null
                        ? OnError.FAIL
                        : onError.CONTINUE() != null
                                ? OnError.CONTINUE
                                : onError.BREAK() != null ? OnError.BREAK : OnError.FAIL,
                terminals.optionalName(report));
        return source.place(batching, rule);
    }

    private Expression retrySeconds(@Nullable SubqueryInTransactionsRetryParametersContext rule) {
        return rule == null ? DEFAULT_RETRY_SECONDS : expressions.expression(rule.expression());
    }

    private <T extends ParserRuleContext> @Nullable T atMostOne(List<T> rules, String name) {
        if (rules.size() > 1) {
            throw source.error("Duplicated " + name + " parameters", rules.get(1));
        }
        return rules.isEmpty() ? null : rules.get(0);
    }
}
