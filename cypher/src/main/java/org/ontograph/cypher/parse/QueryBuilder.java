package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.QueryWithLocalDefinitionsContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.RegularQueryContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SingleQueryContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.UnionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WhenBranchContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.WhenContext;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.value.BooleanValue;

/** Builds queries from their lists of clauses, which NEXT, UNION, WHEN and braces combine. */
final class QueryBuilder {
    private final Source source;
    private final ClauseBuilder clauses;

    QueryBuilder(Source source, ClauseBuilder clauses) {
        this.source = source;
        this.clauses = clauses;
    }

    Query query(QueryWithLocalDefinitionsContext rule) {
        if (!rule.localDefinition().isEmpty()) {
            throw source.error("DEFINE is not supported: a statement has no functions or procedures of its own.", rule);
        }
        List<RegularQueryContext> parts = rule.nextStatement().regularQuery();
        if (parts.size() == 1) {
            return query(parts.get(0));
        }
        List<Clause> sequence = new ArrayList<>();
        for (RegularQueryContext part : parts) {
            sequence.add(source.place(new Clause.Block(query(part)), part));
        }
        return source.place(Query.of(sequence), rule);
    }

    private Query query(RegularQueryContext rule) {
        return rule.union() != null
                ? union(rule.union())
                : source.place(Query.of(List.of(conditional(rule.when()))), rule);
    }

    private Clause conditional(WhenContext rule) {
        List<Expression> conditions = new ArrayList<>();
        List<Query> queries = new ArrayList<>();
        for (ParserRuleContext branch : rule.getRuleContexts(ParserRuleContext.class)) {
            conditions.add(
                    branch instanceof WhenBranchContext when
                            ? clauses.expressions().expression(when.expression())
                            : new Literal(BooleanValue.TRUE));
            queries.add(source.place(Query.of(branch(branch.getRuleContext(SingleQueryContext.class, 0))), branch));
        }
        return source.place(new Clause.Conditional(conditions, queries), rule);
    }

    private List<Clause> branch(SingleQueryContext rule) {
        if (rule.LCURLY() == null) {
            return clauses.clauses(rule.clause());
        }
        if (rule.useClause() != null) {
            clauses.use(rule.useClause());
        }
        return List.of(source.place(new Clause.Block(query(rule.queryWithLocalDefinitions())), rule));
    }

    private Query union(UnionContext rule) {
        List<List<Clause>> branches = new ArrayList<>();
        for (SingleQueryContext branch : rule.singleQuery()) {
            branches.add(branch(branch));
        }
        if (branches.size() == 1) {
            return source.place(new Query(branches, false), rule);
        }
        int keepingDuplicates = rule.ALL().size();
        if (keepingDuplicates > 0 && keepingDuplicates < branches.size() - 1) {
            throw source.error("Invalid combination of UNION and UNION ALL", rule.UNION(branches.size() - 2));
        }
        return source.place(new Query(branches, keepingDuplicates == 0), rule.UNION(0));
    }
}
