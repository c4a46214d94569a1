package org.ontograph.search.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.search.index.Hits;
import org.ontograph.search.text.analysis.DocumentTokens;
import org.ontograph.search.text.analysis.TextAnalyzer;
import org.ontograph.search.text.analysis.TextQueries;
import org.ontograph.search.text.memory.InvertedIndex;
import org.ontograph.search.text.memory.InvertedIndexBuilder;
import org.ontograph.search.text.memory.TermFilter;

/** Compares the index in memory with an index that Lucene wrote itself, on generated documents and queries. */
class RankingTest {
    private static final List<String> FIELDS = List.of("title", "body");
    private static final TextAnalyzer ANALYZER = TextAnalyzer.STANDARD_NO_STOP_WORDS;
    private static final int DOCUMENTS = 300;

    private final Random random = new Random(4);

    @Test
    void ranksAsLuceneDoesWithAllTermsOrOnlyTheQuerys() throws IOException {
        List<byte[]> documents = new ArrayList<>();
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer =
                new IndexWriter(directory, new IndexWriterConfig(new StandardAnalyzer(CharArraySet.EMPTY_SET)))) {
            for (int i = 0; i < DOCUMENTS; i++) {
                List<List<String>> texts = List.of(texts(4), texts(60));
                documents.add(DocumentTokens.encode(ANALYZER, texts));
                Document document = new Document();
                for (String field : FIELDS) {
                    texts.get(FIELDS.indexOf(field))
                            .forEach(text -> document.add(new TextField(field, text, Field.Store.NO)));
                }
                writer.addDocument(document);
            }
        }
        DirectoryReader reader = DirectoryReader.open(directory);
        IndexSearcher lucene = new IndexSearcher(reader) {
            /** As Neo4j ranks fuzzy terms. */
            @Override
            public TermStatistics termStatistics(Term term, int documents, long occurrences) throws IOException {
                return super.termStatistics(
                        term, getIndexReader().docFreq(term), getIndexReader().totalTermFreq(term));
            }
        };
        InvertedIndex whole = invert(documents, TermFilter.ALL);
        int matched = 0;
        for (int i = 0; i < 300; i++) {
            Query query = TextQueries.parse(query(2), FIELDS, ANALYZER);
            ScoreDoc[] expected = lucene.search(query, 10).scoreDocs;
            matched += expected.length == 0 ? 0 : 1;
            for (InvertedIndex index : List.of(whole, invert(documents, new QueryTerms(query, FIELDS)))) {
                Hits hits = index.search(query, 10, Guard.NONE);
                assertThat(hits.size()).as("%s", query).isEqualTo(expected.length);
                for (int rank = 0; rank < expected.length; rank++) {
                    assertThat(hits.ids()[rank]).as("%s", query).isEqualTo(expected[rank].doc);
                    assertThat(hits.score(rank)).isCloseTo(expected[rank].score, within(1e-5));
                }
            }
        }
        assertThat(matched).isGreaterThan(200);
    }

    @Test
    void refusesQueriesBeyondItsLimits() {
        for (String query : List.of(
                "(".repeat(5000) + "a",
                "a ".repeat(60_000),
                "/" + "(".repeat(90) + "a|".repeat(900) + "/",
                "/[ab]*a[ab]{200}/")) {
            assertThatThrownBy(() -> TextQueries.parse(query, FIELDS, ANALYZER))
                    .isInstanceOfSatisfying(
                            CypherException.class, e -> assertThat(e.status()).isEqualTo(Status.PROCEDURE_CALL_FAILED));
        }
    }

    @Test
    void parsesOrRefusesAnyText() {
        String alphabet = "ab1 \\\"'()[]{}*?~^:/+-!&|.<>@#TO\0\uD800한";
        InvertedIndex index = invert(
                List.of(DocumentTokens.encode(ANALYZER, List.of(List.of("a b"), List.of("ab 1")))), TermFilter.ALL);
        int parsed = 0;
        for (int i = 0; i < 5000; i++) {
            String text = random.ints(1 + random.nextInt(8), 0, alphabet.length())
                    .mapToObj(place -> alphabet.substring(place, place + 1))
                    .collect(Collectors.joining());
            try {
                Query query = TextQueries.parse(text, FIELDS, ANALYZER);
                new QueryTerms(query, FIELDS);
                index.search(query, 1, Guard.NONE);
                parsed++;
            } catch (CypherException e) {
                assertThat(e.status()).isEqualTo(Status.PROCEDURE_CALL_FAILED);
            }
        }
        assertThat(parsed).isBetween(500, 4500);
    }

    private static InvertedIndex invert(List<byte[]> documents, TermFilter filter) {
        InvertedIndexBuilder builder = new InvertedIndexBuilder(FIELDS, filter);
        for (int id = 0; id < documents.size(); id++) {
            builder.add(id, documents.get(id), false);
        }
        return builder.build();
    }

    private List<String> texts(int longest) {
        return Stream.generate(() -> Stream.generate(this::word)
                        .limit(random.nextInt(longest))
                        .collect(Collectors.joining(" ")))
                .limit(random.nextInt(3))
                .toList();
    }

    private String word() {
        return Integer.toString((int) Math.pow(400, random.nextDouble()) + 20, 5)
                .replace('0', 'a')
                .replace('1', 'é');
    }

    private String query(int depth) {
        return switch (random.nextInt(depth == 0 ? 9 : 14)) {
            case 0, 1 -> word();
            case 2 -> FIELDS.get(random.nextInt(2)) + ":" + word();
            case 3 -> "\"" + word() + " " + word() + "\"";
            case 4 -> "\"" + word() + " " + word() + " " + word() + "\"~" + random.nextInt(9);
            case 5 -> word() + "*";
            case 6 -> "*" + word().substring(1);
            case 7 -> word() + "~1";
            case 8 -> "body:[" + word() + " TO " + word() + "]";
            case 9 -> "(" + query(depth - 1) + " AND " + query(depth - 1) + ")";
            case 10 -> "(" + query(depth - 1) + " -" + query(depth - 1) + ")";
            case 11 -> "(" + query(depth - 1) + ")^3";
            default -> "(" + query(depth - 1) + " " + query(depth - 1) + " " + query(depth - 1) + ")";
        };
    }
}
