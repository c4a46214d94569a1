package org.ontograph.cypher.parse;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Clause.Search;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern;

/** Reads a MATCH with its SEARCH. Hints are dropped. */
final class MatchParser extends Parser {
    private static final Set<String> HINTED_INDEXES = Set.of("TEXT", "RANGE", "POINT");

    MatchParser(Reading reading) {
        super(reading);
    }

    /** From after the MATCH. */
    Clause match(Token first) {
        List<PathPattern> patterns = new PatternParser(reading).matched();
        while (in.accept("USING")) {
            skipHint();
        }
        Expression where = expressionAfter("WHERE");
        Match match = place(new Match(first.is("OPTIONAL"), patterns, where), first);
        return in.accept("SEARCH") ? search(match) : match;
    }

    /** The WHERE of the MATCH may also follow it. */
    private Clause search(Match before) {
        String variable = variableBefore("IN");
        in.expect("(");
        IndexKind kind = IndexKind.valueOf(in.expectEither("VECTOR", "FULLTEXT").key());
        in.expect("INDEX");
        Expression index = nameOrParameter();
        in.expect("FOR");
        Expression query = expression();
        Expression analyzer = onlyFor(IndexKind.FULLTEXT, kind, "WITH", "ANALYZER");
        Expression filter = onlyFor(IndexKind.VECTOR, kind, "WHERE");
        Expression skip = onlyFor(IndexKind.FULLTEXT, kind, in.at("OFFSET") ? "OFFSET" : "SKIP");
        in.expect("LIMIT");
        Expression limit = expressionBefore(")");
        String score = in.acceptPhrase("SCORE", "AS") ? variable() : null;
        Match match = before.where() == null && in.accept("WHERE")
                ? placeWith(new Match(before.optional(), before.patterns(), expression()), before)
                : before;
        return new Search(
                match,
                variable,
                kind,
                index,
                query,
                analyzer == null ? nothing() : analyzer,
                filter,
                skip,
                limit,
                score);
    }

    private @Nullable Expression onlyFor(IndexKind suited, IndexKind searched, String keyword, String... more) {
        Token first = in.peek();
        if (!in.acceptPhrase(keyword, more)) {
            return null;
        }
        Expression part = expression();
        if (suited != searched) {
            refuse("`" + writtenSince(first) + "` cannot be used together with " + searched + " INDEX.", first);
        }
        return part;
    }

    private void skipHint() {
        if (in.acceptPhrase("JOIN", "ON")) {
            variables();
        } else if (in.accept("SCAN")) {
            variableBefore(":");
            name();
        } else if (in.accept("EXPAND")) {
            do {
                skipExpansion();
            } while (in.accept(","));
        } else {
            if (in.atAny(HINTED_INDEXES)) {
                in.next();
            }
            in.expect("INDEX");
            in.acceptKeyword("SEEK");
            variableBefore(":");
            name();
            in.expect("(");
            variables();
            in.expect(")");
        }
    }

    private void skipExpansion() {
        in.acceptEither("ALL", "INTO");
        if (in.accept("FROM")) {
            variableBefore("TO");
            variable();
            if (!in.at("VIA")) {
                return;
            }
        }
        in.expect("VIA");
        variable();
    }
}
