package org.ontograph.cypher.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One clause of a query. Spellings that mean the same, such as SET and REMOVE, share a record. */
public sealed interface Clause extends Syntax {
    record Match(boolean optional, List<PathPattern> patterns, @Nullable Expression where) implements Clause {}

    /**
     * A MATCH with a SEARCH, which takes one of its variables from an index. The checker turns it into a command.
     *
     * @param filter narrows the entities before the best are chosen
     */
    record Search(
            Match match,
            String variable,
            Command.IndexKind kind,
            Expression index,
            Expression query,
            Expression analyzer,
            @Nullable Expression filter,
            @Nullable Expression skip,
            Expression limit,
            @Nullable String score)
            implements Clause {}

    record Unwind(Expression list, String variable) implements Clause {}

    /** The checker turns it into a {@link With}. */
    record Let(List<Projection.Item> items) implements Clause {}

    /** The checker turns it into a {@link With}. */
    record Filter(Expression condition) implements Clause {}

    /** A query that stands where clauses do. Only others of its kind are beside it, and the checker spells it out. */
    sealed interface Composite extends Clause {
        List<Query> queries();
    }

    /** A query in braces or beside a NEXT. It takes all the rows before it at once, and its own replace them. */
    record Block(Query query) implements Composite {
        @Override
        public List<Query> queries() {
            return List.of(query);
        }
    }

    /** WHEN … THEN … ELSE. For each row, it runs the query of the first condition that holds; that of ELSE is true. */
    record Conditional(List<Expression> conditions, List<Query> queries) implements Composite {}

    record LoadCsv(Expression url, boolean withHeaders, String separator, String variable) implements Clause {}

    /** WITH; also a free-standing ORDER BY, SKIP or LIMIT, which keeps every variable. */
    record With(Projection projection, @Nullable Expression where) implements Clause {}

    record Return(Projection projection) implements Clause {}

    record Finish() implements Clause {}

    record Create(List<PathPattern> patterns) implements Clause {}

    record Merge(PathPattern pattern, List<Assignment> onCreate, List<Assignment> onMatch) implements Clause {}

    /** SET or REMOVE. */
    record Update(List<Assignment> assignments) implements Clause {}

    record Delete(boolean detach, List<Expression> targets) implements Clause {}

    record Foreach(String variable, Expression list, List<Clause> body) implements Clause {}

    /** A procedure call. Once checked, it has all its arguments and names what it yields. */
    record CallProcedure(boolean optional, String name, @Nullable List<Expression> arguments, Yield yields)
            implements Clause {}

    /** A command, which runs as the procedure that the library gives for it. */
    record RunCommand(Command command, Yield yields) implements Clause {}

    /**
     * A subquery. {@code imports} is null in the spelling that imports through a leading WITH. Once checked, it lists the
     * imports, and {@code importsAll} is spelled out.
     */
    record CallSubquery(
            boolean optional,
            boolean importsAll,
            @Nullable List<String> imports,
            Query query,
            @Nullable Batching batching)
            implements Clause {}

    record Yield(boolean all, List<YieldItem> items, @Nullable Expression where) implements Syntax {}

    record YieldItem(String column, String variable) implements Syntax {}

    /**
     * IN TRANSACTIONS.
     *
     * @param retrySeconds for how long a batch that failed for a passing reason is tried again, before {@code onError} applies
     */
    record Batching(
            @Nullable Expression rows,
            @Nullable Expression retrySeconds,
            OnError onError,
            @Nullable String statusVariable)
            implements Syntax {}

    enum OnError {
        FAIL,
        CONTINUE,
        BREAK
    }
}
