package org.ontograph.search.text;

import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.index.Hits;
import org.ontograph.search.index.IndexQueries;
import org.ontograph.search.index.SearchArguments;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.analysis.TextAnalyzer;

/** The {@code db.index.fulltext} procedures. */
public final class FullTextProcedures {
    private static final String NAMESPACE = "db.index.fulltext";

    private FullTextProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                query(Entity.NODE),
                query(Entity.RELATIONSHIP),
                ProcedureBuilder.reading(
                                NAMESPACE + ".listAvailableAnalyzers", "Lists the analyzers that an index can choose.")
                        .yields(STRING, "analyzer", "description")
                        .yields(new CypherType.ListOf(STRING), "stopwords")
                        .perRow((arguments, context) -> Arrays.stream(TextAnalyzer.values())
                                .map(analyzer -> new Value[] {
                                    new StringValue(analyzer.title()),
                                    new StringValue(analyzer.description()),
                                    ListValue.ofStrings(analyzer.stopWords())
                                })
                                .toList()),
                ProcedureBuilder.reading(
                                NAMESPACE + ".awaitEventuallyConsistentIndexRefresh",
                                "Returns at once, since every full-text index changes with its data.")
                        .does((arguments, context) -> {}));
    }

    private static Procedure query(Entity entity) {
        return IndexQueries.declare(
                        NAMESPACE, entity, "that match a Lucene query, best first. Options: skip, limit, analyzer.")
                .takes("queryString", STRING)
                .takes("options", MAP, MapValue.EMPTY)
                .batched(IndexQueries.body(IndexKind.FULLTEXT, entity, FullTextProcedures::search));
    }

    /** @param calls each has the index's name, the query and the options */
    public static List<Hits> search(SearchIndex index, List<Value[]> calls, int wanted, QueryContext context) {
        TextSearch search = new TextSearch(index, context.guard());
        List<Hits> results = new ArrayList<>();
        long bytes = 0;
        for (Value[] call : calls) {
            if (!(call[2] instanceof MapValue options)) {
                throw SearchArguments.wrong("options", "a map", call[2]);
            }
            int skip = SearchArguments.count(options, "skip", 0, 0);
            int limit = SearchArguments.count(options, "limit", 0, Integer.MAX_VALUE);
            TextAnalyzer analyzer = options.get("analyzer") instanceof StringValue name
                    ? TextAnalyzer.named(name.value(), Status.PROCEDURE_CALL_FAILED)
                    : TextConfig.analyzerOf(index);
            int end = (int) Math.min((long) skip + Math.min(limit, wanted), Integer.MAX_VALUE);
            Hits hits = search.matching(SearchArguments.text(call[1], "queryString"), analyzer, end)
                    .skip(skip);
            bytes += hits.bytesAsRows();
            context.guard().require(bytes);
            results.add(hits);
        }
        return results;
    }
}
