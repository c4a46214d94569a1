package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.CallProcedure;
import org.ontograph.cypher.ast.Clause.CallSubquery;
import org.ontograph.cypher.ast.Clause.Create;
import org.ontograph.cypher.ast.Clause.Delete;
import org.ontograph.cypher.ast.Clause.Filter;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Clause.Foreach;
import org.ontograph.cypher.ast.Clause.Let;
import org.ontograph.cypher.ast.Clause.LoadCsv;
import org.ontograph.cypher.ast.Clause.Merge;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.Unwind;
import org.ontograph.cypher.ast.Clause.Update;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Query;

/** Reads clauses. Those with a longer syntax have parsers of their own. */
final class ClauseParser extends Parser {
    private static final Set<String> FIRST_WORDS = Set.of(
            "CALL",
            "CREATE",
            "DELETE",
            "DETACH",
            "FILTER",
            "FINISH",
            "FOR",
            "FOREACH",
            "INSERT",
            "LET",
            "LIMIT",
            "LOAD",
            "MATCH",
            "MERGE",
            "NODETACH",
            "OFFSET",
            "OPTIONAL",
            "ORDER",
            "REMOVE",
            "RETURN",
            "SET",
            "SHOW",
            "SKIP",
            "TERMINATE",
            "UNWIND",
            "USE",
            "WITH");

    ClauseParser(Reading reading) {
        super(reading);
    }

    static boolean startsClause(Token token) {
        return FIRST_WORDS.contains(token.key());
    }

    /** One or more. */
    List<Clause> clauses() {
        List<Clause> clauses = new ArrayList<>();
        Set<LabelParser.Spelling> outer = reading.labelSpellings();
        do {
            Token first = in.peek();
            reading.size().addClause(first);
            reading.setLabelSpellings(EnumSet.noneOf(LabelParser.Spelling.class));
            if (in.at("SHOW") || in.at("TERMINATE")) {
                clauses.addAll(new ShowParser(reading).amongClauses(clauses.isEmpty()));
            } else if (in.at("USE")) {
                QueryParser queries = new QueryParser(reading);
                queries.refuseUse(queries.use().use());
            } else {
                clauses.add(place(clause(), first));
            }
        } while (startsClause(in.peek()));
        reading.setLabelSpellings(outer);
        return clauses;
    }

    Clause returnClause() {
        Token word = in.expect("RETURN");
        return place(new Return(new ProjectionParser(reading).body()), word);
    }

    private Clause clause() {
        if (in.at("RETURN")) {
            return returnClause();
        } else if (in.at("ORDER") || in.at("SKIP") || in.at("OFFSET") || in.at("LIMIT")) {
            return new With(new ProjectionParser(reading).orderAndRange(), null);
        }
        Token word = in.expectAny(FIRST_WORDS);
        return switch (word.key()) {
            case "MATCH" -> new MatchParser(reading).match(word);
            case "OPTIONAL" ->
                in.expectEither("MATCH", "CALL").is("MATCH") ? new MatchParser(reading).match(word) : call(true);
            case "WITH" -> new With(new ProjectionParser(reading).body(), expressionAfter("WHERE"));
            case "UNWIND" -> unwind();
            case "FOR" -> forEachOfList();
            case "FILTER" -> filter();
            case "LET" -> let();
            case "LOAD" -> loadCsv();
            case "CREATE", "INSERT" -> create(word);
            case "MERGE" -> merge();
            case "SET", "REMOVE" -> new Update(new AssignmentParser(reading).assignments(word));
            case "DELETE", "DETACH", "NODETACH" -> delete(word);
            case "FOREACH" -> foreach();
            case "CALL" -> call(false);
            default -> new Finish();
        };
    }

    private Clause unwind() {
        return declaring(new Unwind(expressionBefore("AS"), variable()), in.previous());
    }

    private Clause forEachOfList() {
        Token declared = in.peek();
        String variable = variableBefore("IN");
        return declaring(new Unwind(expression(), variable), declared);
    }

    private Clause filter() {
        in.acceptKeyword("WHERE");
        return new Filter(expression());
    }

    private Clause let() {
        List<Item> items = new ArrayList<>();
        do {
            Token first = in.peek();
            String variable = variableBefore("=");
            items.add(place(new Item(expression(), variable, true), first));
        } while (in.accept(","));
        return new Let(items);
    }

    private Clause loadCsv() {
        in.expect("CSV");
        boolean hasHeaders = in.acceptPhrase("WITH", "HEADERS");
        in.expect("FROM");
        Expression url = expressionBefore("AS");
        Token declared = in.peek();
        String variable = variable();
        String separator = in.accept("FIELDTERMINATOR") ? new LiteralParser(reading).string() : ",";
        if (separator.length() != 1) {
            refuse("CSV field terminator can only be one character wide", in.previous());
        }
        return declaring(new LoadCsv(url, hasHeaders, separator, variable), declared);
    }

    private Clause create(Token word) {
        List<PathPattern> patterns = new ArrayList<>();
        do {
            patterns.add(
                    word.is("INSERT") ? new InsertParser(reading).pattern() : new PatternParser(reading).pattern());
        } while (in.accept(","));
        return new Create(patterns);
    }

    private Clause merge() {
        PathPattern pattern = new PatternParser(reading).pattern();
        List<Assignment> onCreate = new ArrayList<>();
        List<Assignment> onMatch = new ArrayList<>();
        while (in.accept("ON")) {
            List<Assignment> actions = in.expectEither("CREATE", "MATCH").is("CREATE") ? onCreate : onMatch;
            actions.addAll(new AssignmentParser(reading).assignments(in.expect("SET")));
        }
        return new Merge(pattern, onCreate, onMatch);
    }

    private Clause delete(Token word) {
        if (!word.is("DELETE")) {
            in.expect("DELETE");
        }
        return new Delete(word.is("DETACH"), expressions());
    }

    private Clause foreach() {
        in.expect("(");
        Token declared = in.peek();
        Clause foreach = new Foreach(variableBefore("IN"), expressionBefore("|"), clauses());
        in.expect(")");
        return declaring(foreach, declared);
    }

    private Clause call(boolean optional) {
        return in.peek().isName() ? callProcedure(optional) : callSubquery(optional);
    }

    private Clause callProcedure(boolean optional) {
        String name = dottedName();
        List<Expression> arguments = in.accept("(") ? expressionsUpTo(")") : null;
        boolean yields = in.accept("YIELD");
        Yield yield = !yields || in.accept("*")
                ? new Yield(yields, List.of(), null)
                : new Yield(false, new ProjectionParser(reading).yieldItems(), expressionAfter("WHERE"));
        return new CallProcedure(optional, name, arguments, yield);
    }

    private Clause callSubquery(boolean optional) {
        boolean importsAll = false;
        List<String> imports = null;
        if (in.accept("(")) {
            importsAll = in.accept("*");
            imports = importsAll || in.at(")") ? List.of() : variables();
            in.expect(")");
        }
        Query query = new QueryParser(reading).inBraces();
        return new CallSubquery(
                optional, importsAll, imports, query, in.at("IN") ? new BatchingParser(reading).batching() : null);
    }
}
