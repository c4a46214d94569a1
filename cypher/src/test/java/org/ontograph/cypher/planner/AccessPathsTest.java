package org.ontograph.cypher.planner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessPathsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            textBlock =
                    """
            (a:Common)-->(b:Rare);                             Scan(b) Expand Filter
            (a:Common)-->(b:Common) WHERE b.x > 1;             Scan(b) Filter Expand Filter
            (a:Rare {x: 1})-->(b:Indexed {id: 1});             Seek(b.id) Expand Filter
            (a:Indexed {id: 1})-->(b) WHERE elementId(b) = $e; SeekById Seek(a.id) Into[]
            (a:Indexed) WHERE $id = a.id;                      Seek(a.id)
            (a:Indexed) WHERE a.id IN $ids;                    Seek(a.id)
            (a:Indexed {b: 2, a: 1, c: 3});                    Seek(a.a a.b) Filter
            (a:Indexed) WHERE a.a IN $x AND a.b IN $y;         Seek(a.a) Filter
            (a)-[r:R]->(b);                                    Scan(r) Ends
            (a:Common)-[r:R]->(b);                             Scan(a) Expand
            (a:Rare)-[r:INDEXED {id: 1}]->(b);                 Seek(r.id) Ends Filter
            (a:Indexed) WHERE a.id = 1 OR a.id = $other;       Seek(a.id)
            (a:Indexed) WHERE a.id = 1 OR a.a = 2;             Union[Seek(a.id), Seek(a.a) Filter]
            (a:Indexed) WHERE a.a > $since;                    RangeSeek Filter
            (a:Indexed) WHERE a.a STARTS WITH $prefix;         RangeSeek Filter
            (a:Indexed) WHERE a.b > $since;                    Scan(a) Filter
            (a:Common) WHERE a IN $nodes;                      NodesIn Filter
            """)
    void startsWhereTheFewestEntitiesQualify(String pattern, String outline) {
        assertThat(Outline.of("MATCH " + pattern + " RETURN a")).isEqualTo(outline);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            textBlock =
                    """
            a.id = a.other
            a.id = rand()
            a.id = 1 OR a.x > 2
            NOT a.id = 1
            1 IN a.id
            """)
    void seeksOnlyByAValueThatIsKnownAndRequired(String condition) {
        assertThat(Outline.of("MATCH (a:Indexed) WHERE " + condition + " RETURN a"))
                .isEqualTo("Scan(a) Filter");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            textBlock =
                    """
            a.a > b.x + 1;                                       RangeSeek
            a.id = b.x + 1;                                      Seek(a.id)
            (a.id = b.x AND a.y = 1) OR (a.id = b.y AND a.y = 2); Union[Seek(a.id)
            """)
    void seeksByValuesOfEarlierRows(String condition, String step) {
        assertThat(Outline.of("MATCH (b:Rare) WITH b LIMIT 5 MATCH (a:Indexed) WHERE " + condition + " RETURN a"))
                .contains(step)
                .doesNotContain("Scan(a)");
    }
}
