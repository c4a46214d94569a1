package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Block;
import org.ontograph.cypher.ast.Clause.Conditional;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.value.BooleanValue;

/** Reads statements, and the queries that NEXT, UNION, WHEN and braces make of lists of clauses. */
final class QueryParser extends Parser {
    QueryParser(Reading reading) {
        super(reading);
    }

    /** The whole text. */
    Query onlyStatement() {
        Query query = statement();
        Token second = in.peek(1);
        int count = 1;
        for (; in.accept(";") && !in.at(Token.Kind.END); count++) {
            statement();
        }
        if (!in.at(Token.Kind.END)) {
            throw new TokenCursor.Mismatch();
        } else if (count > 1) {
            throw error("Expected exactly one statement per query but got: " + count, second);
        }
        return query;
    }

    /** Whether a query begins here, and not a pattern. */
    boolean atQuery() {
        return (ClauseParser.startsClause(in.peek()) || in.at("WHEN") || in.at("DEFINE") || in.at("{"))
                && !in.atNameBefore("=");
    }

    Query query() {
        Token first = in.peek();
        if (in.at("DEFINE", "FUNCTION") || in.at("DEFINE", "PROCEDURE")) {
            throw error("DEFINE is not supported: a statement has no functions or procedures of its own.", first);
        }
        Query query = unionOrConditional();
        if (!in.at("NEXT")) {
            return query;
        }
        List<Clause> sequence = new ArrayList<>(List.of(place(new Block(query), first)));
        while (in.accept("NEXT")) {
            Token part = in.peek();
            sequence.add(place(new Block(unionOrConditional()), part));
        }
        return place(Query.of(sequence), first);
    }

    Query inBraces() {
        in.expect("{");
        Query query = query();
        in.expect("}");
        return query;
    }

    private Query statement() {
        int start = in.position();
        GraphReference graph = in.at("USE") ? use() : null;
        CommandParser commands = new CommandParser(reading);
        if (!commands.atCommand()) {
            in.moveTo(start);
            return query();
        }
        if (graph != null) {
            select(graph);
        }
        return Query.of(commands.command());
    }

    private Query unionOrConditional() {
        Token first = in.peek();
        return in.at("WHEN") ? place(Query.of(List.of(conditional())), first) : union();
    }

    private Clause conditional() {
        Token first = in.peek();
        List<Expression> conditions = new ArrayList<>();
        List<Query> queries = new ArrayList<>();
        Token word;
        do {
            word = in.next();
            conditions.add(word.is("WHEN") ? expressionBefore("THEN") : new Literal(BooleanValue.TRUE));
            queries.add(place(Query.of(branch()), word));
        } while (word.is("WHEN") && (in.at("WHEN") || in.at("ELSE")));
        return place(new Conditional(conditions, queries), first);
    }

    private Query union() {
        Token first = in.peek();
        List<List<Clause>> branches = new ArrayList<>(List.of(branch()));
        Token firstUnion = in.peek();
        Token lastUnion = firstUnion;
        int keepingDuplicates = 0;
        while (in.accept("UNION")) {
            lastUnion = in.previous();
            keepingDuplicates += !in.accept("DISTINCT") && in.accept("ALL") ? 1 : 0;
            branches.add(branch());
        }
        if (branches.size() == 1) {
            return place(new Query(branches, false), first);
        } else if (keepingDuplicates > 0 && keepingDuplicates < branches.size() - 1) {
            refuse("Invalid combination of UNION and UNION ALL", lastUnion);
        }
        return place(new Query(branches, keepingDuplicates == 0), firstUnion);
    }

    private List<Clause> branch() {
        Token first = in.peek();
        if (in.at("USE")) {
            GraphReference graph = use();
            if (!in.at("{") && !ClauseParser.startsClause(in.peek())) {
                refuseUse(first);
                return List.of(new Finish());
            }
            select(graph);
        }
        return in.at("{") ? List.of(place(new Block(inBraces()), first)) : new ClauseParser(reading).clauses();
    }

    /** @param name null if it is given by a function */
    record GraphReference(Token use, @Nullable String name) {}

    GraphReference use() {
        Token use = in.expect("USE");
        in.acceptKeyword("GRAPH");
        if (in.at("(") || atCall()) {
            new OperandParser(reading).operand();
            return new GraphReference(use, null);
        }
        return new GraphReference(use, dottedName());
    }

    void refuseUse(Token use) {
        refuse("USE must be the first clause of a query, and not the only one.", use);
    }

    private void select(GraphReference graph) {
        if (graph.name() == null) {
            refuse("USE takes only the name of a graph.", graph.use());
        } else {
            reading.use(graph.name());
        }
    }
}
