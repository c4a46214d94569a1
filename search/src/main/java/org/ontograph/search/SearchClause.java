package org.ontograph.search;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.search.index.CallBatches;
import org.ontograph.search.index.Hits;
import org.ontograph.search.index.SearchFilter;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.FullTextProcedures;
import org.ontograph.search.vector.VectorSearch;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.IndexDefinition;

/** Answers the SEARCH of a MATCH. Unlike the procedures, it finds nothing for a query that is null. */
final class SearchClause {
    /** One row's arguments. */
    private record Request(Value index, Value query, Value analyzer, int skip, int limit, SearchFilter filter) {
        static Request of(Value[] arguments) {
            return new Request(
                    arguments[0],
                    arguments[1],
                    arguments[2],
                    count(arguments[3], "SKIP"),
                    count(arguments[4], "LIMIT"),
                    new SearchFilter(arguments[5], arguments[6]));
        }

        boolean isEmpty() {
            return query.isNull() || limit == 0;
        }
    }

    private final Command.SearchIndex command;

    private SearchClause(Command.SearchIndex command) {
        this.command = command;
    }

    static Procedure of(Command.SearchIndex command) {
        ProcedureBuilder procedure =
                ProcedureBuilder.reading("SEARCH " + command.kind() + " INDEX", "Searches an index.");
        for (String parameter : List.of("index", "query", "analyzer", "skip", "limit", "filter", "filterParameters")) {
            procedure = procedure.takes(parameter, CypherType.Simple.ANY);
        }
        return procedure
                .yields(
                        command.entity() == Entity.NODE ? CypherType.Simple.NODE : CypherType.Simple.RELATIONSHIP,
                        "entity")
                .yields(CypherType.Simple.FLOAT, "score")
                .batched(new SearchClause(command)::search);
    }

    /** Rows that follow each other with the same filter evaluate it once. */
    private List<List<Value[]>> search(List<Value[]> rows, QueryContext context) {
        SearchIndex index = index(rows.get(0)[0], context.service(GraphSession.class));
        List<Hits> hits = new ArrayList<>();
        CallBatches.forEach(rows, row -> Request.of(row).filter(), (filter, run) -> {
            List<Request> requests = run.stream().map(Request::of).toList();
            Iterator<Hits> found = find(
                            index,
                            requests.stream()
                                    .filter(request -> !request.isEmpty())
                                    .toList(),
                            context)
                    .iterator();
            requests.forEach(request -> hits.add(request.isEmpty() ? Hits.NONE : found.next()));
        });
        context.guard().require(hits.stream().mapToLong(Hits::bytesAsRows).sum());
        return index.rows(hits);
    }

    private List<Hits> find(SearchIndex index, List<Request> requests, QueryContext context) {
        if (requests.isEmpty()) {
            return List.of();
        } else if (command.kind() == Command.IndexKind.FULLTEXT) {
            return FullTextProcedures.search(
                    index, requests.stream().map(SearchClause::asCall).toList(), Integer.MAX_VALUE, context);
        }
        VectorSearch search = new VectorSearch(index);
        return search.find(
                requests.stream()
                        .map(request -> search.checked(request.query(), request.limit()))
                        .toList(),
                requests.get(0).filter().among(index, context));
    }

    private static Value[] asCall(Request request) {
        if (!(request.query() instanceof StringValue)) {
            throw Types.mismatch("a string to search for", request.query());
        }
        return new Value[] {
            request.index(),
            request.query(),
            new MapValue(Map.of(
                    "skip",
                    new IntegerValue(request.skip()),
                    "limit",
                    new IntegerValue(request.limit()),
                    "analyzer",
                    request.analyzer()))
        };
    }

    private SearchIndex index(Value name, GraphSession session) {
        List<String> known = session.catalog().indexes().stream()
                .filter(index -> index.kind() == command.kind())
                .map(IndexDefinition::name)
                .toList();
        IndexDefinition index = session.catalog()
                .index(ValueText.toString(name))
                .orElseThrow(() -> Status.INDEX_NOT_FOUND.exception("The index " + ValueText.brief(name)
                        + " does not exist." + UnknownNames.advice(ValueText.toString(name), known)));
        if (index.kind() != command.kind()) {
            throw Status.ARGUMENT_ERROR.exception("Expected the index `" + index.name() + "` to be a " + command.kind()
                    + " index but was a " + index.kind() + " index.");
        } else if (index.entity() != command.entity()) {
            throw Status.TYPE_ERROR.exception("The index `" + index.name() + "` finds values of type " + index.entity()
                    + ", but the variable is a " + command.entity() + ".");
        }
        return new SearchIndex(session, index);
    }

    private static int count(Value value, String keyword) {
        if (value instanceof IntegerValue count && count.value() >= 0 && count.value() <= Integer.MAX_VALUE) {
            return (int) count.value();
        }
        throw Status.ARGUMENT_ERROR.exception(keyword + ": Invalid input. '" + ValueText.brief(value)
                + "' is not a valid value. Must be a non-negative integer smaller than or equal to " + Integer.MAX_VALUE
                + ".");
    }
}
