package org.ontograph.cypher.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.Rules;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.StringValue;

class CypherParserTest {
    private static Clause first(String text) {
        return CypherParser.parse(text).statement().query().branches().get(0).get(0);
    }

    private static Expression expression(String text) {
        return ((Clause.Return) first("RETURN " + text))
                .projection()
                .items()
                .get(0)
                .expression();
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '#',
            textBlock =
                    """
            (a OR b) AND NOT (c XOR d) => (a OR b) AND NOT (c XOR d)
            ((a + (b * c)) - (d - e)) => a + b * c - (d - e)
            1 < a <= 3 => 1 < a AND a <= 3
            -2 ^ -a.b[0][1..] => -2 ^ -a.b[0][1..]
            0x1F + 0o17 + 1_000 + .5 => 31 + 15 + 1000 + 0.5
            a IS NOT :: INT! LIST => NOT a IS :: LIST<INTEGER NOT NULL>
            `a``b`.`null`:A:B => `a``b`.`null`:A&B
            CASE a WHEN 1, > 2 THEN b END => CASE WHEN a = 1 OR a > 2 THEN b ELSE null END
            n {.a, b, .*} => n{.*, a: n.a, b: b}
            trim(LEADING a FROM b) => trim('LEADING', a, b)
            [x IN l WHERE x:A | x.b] => [x IN l WHERE (x:A) | x.b]
            [(a IN b)] => [(a IN b)]
            COUNT { (a)<-[r:R*..2 {k: $0}]-() WHERE a.b } => COUNT { MATCH (a)<-[r:R*1..2 {k: $`0`}]-() WHERE a.b }
            EXISTS { ANY 2 (a)-->+(b) } => EXISTS { MATCH SHORTEST 2 (a)(()-->()){1,}(b) }
            COLLECT { UNWIND a AS b RETURN DISTINCT b ORDER BY b DESC LIMIT 1 } => COLLECT { UNWIND a AS b RETURN DISTINCT b ORDER BY b DESC LIMIT 1 }
            """)
    void readsAndWritesExpressions(String text, String written) {
        assertThat(ExpressionText.of(expression(text))).isEqualTo(written);
        assertThat(expression(written)).isEqualTo(expression(text));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            textBlock =
                    """
            [a IN b, c] => [(a IN b), c]
            (1)--(a) => 1 - (-a)
            (a)<-(b) => a < (-b)
            [x IN l WHERE x:A|B | x] => [x IN l WHERE (x:A|B) | x]
            [x IN l WHERE x:A | x.p:B|C] => [x IN l WHERE (x:A) | (x.p:B|C)]
            [x IN l WHERE x :: INT! | STRING!] => [x IN l WHERE (x :: INT! | STRING!)]
            count {.a} => `count`{.a}
            trim(from, both) => trim(`from`, `both`)
            n:A IS NULL => (n:A) IS NULL
            """)
    void settlesAmbiguities(String text, String plain) {
        assertThat(expression(text)).isEqualTo(expression(plain));
    }

    /** No word is reserved, so any keyword as a name reads as it does in backticks. */
    @Test
    void takesKeywordsForNames() {
        List<String> words =
                List.of(("not distinct all case when then else end where is in count exists match return with as"
                                + " order limit set any shortest from both and or yield index for next union call trail use")
                        .split(" "));
        String template = "MATCH (%1$s:%2$s {%3$s: 1})-[%2$s:%3$s]->(%3$s) WITH %1$s, %2$s, %3$s.%1$s AS %3$s"
                + " SET %1$s.%2$s = %3$s RETURN %1$s.%3$s AS %2$s, {%2$s: %3$s} AS %1$s ORDER BY %1$s, %2$s";
        Random random = new Random(7);
        for (int round = 0; round < 2000; round++) {
            List<String> names =
                    random.ints(3, 0, words.size()).mapToObj(words::get).toList();
            String text = template.formatted(names.toArray());
            String quoted = template.formatted(
                    names.stream().map(name -> "`" + name + "`").toArray());
            assertThat(CypherParser.parse(text).statement())
                    .as(text)
                    .isEqualTo(CypherParser.parse(quoted).statement());
        }
    }

    @Test
    void answersAnyRunOfTokensWithATreeOrAnErrorOfItsOwn() {
        List<String> tokens =
                List.of(("MATCH RETURN WITH CALL CREATE INDEX FOR SHOW YIELD CASE WHEN THEN END NOT IN IS WHERE"
                                + " COUNT trim a 1 1.5e 0x $ ( ) [ ] { } , : :: | . .. - < > = * ! ; 'b' s'{ }' ` /* \\u0041")
                        .split(" "));
        Random random = new Random(11);
        for (int round = 0; round < 3000; round++) {
            String text = random.ints(random.nextInt(12), 0, tokens.size())
                    .mapToObj(tokens::get)
                    .collect(Collectors.joining(" ", random.nextBoolean() ? "RETURN " : "", ""));
            assertThat(catchThrowable(() -> CypherParser.parse(text)))
                    .as(text)
                    .satisfiesAnyOf(thrown -> assertThat(thrown).isNull(), thrown -> assertThat(thrown)
                            .isInstanceOf(CypherException.class));
        }
    }

    @Test
    void readsEscapes() {
        assertThat(expression("'\\'\\n\\u00e9\\\\u0041\\d'"))
                .isEqualTo(new Expression.Literal(new StringValue("'\né\\u0041\\d")));
    }

    /** A caret marks where the error should point. */
    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '#',
            textBlock =
                    """
            MATCH (n ^RETURN n => Invalid input 'RETURN': expected ')', '{', ':', '=' or 'WHERE'
            RETURN 1 +^ => Invalid input '': expected an expression
            RETURN '😀😀' ^x => Invalid input 'x'
            RETURN ^'abc => Failed to parse string literal
            MATCH (n) RETURN n.a, count(*) ^HAVING n.a => There is no HAVING
            RETURN allReduce(a = 0, x IN l | a, true) ^x => Invalid input 'x'
            RETURN ^allReduce(a = 0, x IN l | a) => Invalid syntax for the `allReduce`
            RETURN 1 ^!= 2 => '<>'
            RETURN ^9223372036854775808 => integer is too large
            RETURN ^017 => `0o17`
            RETURN 1; ^RETURN 2 => exactly one statement
            MATCH (n^:A:B|C) RETURN n => Mixing label expression symbols
            CREATE INDEX ON ^:A(b) => CREATE INDEX FOR
            CREATE INDEX FOR (n:A) ON (^m.b) => Variable `m` not defined
            """)
    void refuses(String marked, String message) {
        assertThatThrownBy(() -> CypherParser.parse(marked.replace("^", "")))
                .hasMessageContaining(message)
                .hasMessageContaining("(offset: " + marked.indexOf('^') + ")");
    }

    @Test
    void showsTheLineAndACaret() {
        assertThatThrownBy(() -> CypherParser.parse("MATCH (n)\r\nRETURN n n\r\nLIMIT 1"))
                .hasMessageEndingWith("(line 2, column 10 (offset: 20))\n\"RETURN n n\"\n          ^");
    }

    @Test
    void dropsHintsAndOptions() {
        assertThat(CypherParser.parse("CYPHER 5 runtime=slotted PROFILE MATCH (n:A) USING INDEX n:A(b) RETURN n;")
                        .statement())
                .isEqualTo(new Statement(
                        Statement.Mode.PROFILE,
                        CypherVersion.CYPHER_5,
                        Rules.BY_COST,
                        CypherParser.parse("MATCH (n:A) RETURN n").statement().query()));
    }

    @Test
    void readsCommands() {
        assertThat(((Clause.RunCommand)
                                first("CREATE CONSTRAINT $c IF NOT EXISTS FOR ()-[r:R]-() REQUIRE (r.a, r.b) IS KEY"))
                        .command())
                .isEqualTo(new Command.CreateConstraint(
                        Command.ConstraintKind.KEY,
                        new Expression.Parameter("c"),
                        true,
                        Entity.RELATIONSHIP,
                        "R",
                        List.of("a", "b"),
                        null,
                        new Expression.MapLiteral(List.of())));
        assertThat(((Clause.RunCommand) first("SHOW NODE PROPERTY EXISTENCE CONSTRAINTS YIELD *")).command())
                .isEqualTo(new Command.ShowConstraints(
                        Command.ConstraintKind.EXISTENCE, Entity.NODE, CypherVersion.CYPHER_5, true));
    }

    @Test
    void refusesAdministrationWithoutRepeatingThePassword() {
        assertThatThrownBy(() -> CypherParser.parse("CREATE USER ada SET PASSWORD 'secret'"))
                .hasMessageContaining("Unsupported administration command: CREATE USER")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " _ ",
            ignoreLeadingAndTrailingWhitespace = false,
            textBlock =
                    """
            ( _ )
            [ _ ]
            {a: _ }
            CASE WHEN  _  THEN 1 END
            CASE WHEN n.end THEN  _  END
            CASE end WHEN 1 THEN  _  END
            NOT  _ .a
            1 +  _ .a
            """)
    void refusesDeepNesting(String opening, String closing) {
        assertThatThrownBy(() -> CypherParser.parse("RETURN " + opening.repeat(5000) + "a" + closing.repeat(5000)))
                .hasMessageContaining("deeper than the limit");
    }

    @Test
    void refusesWhatIsTooLarge() {
        assertThatThrownBy(() -> CypherParser.parse(" ".repeat(SizeLimits.CHARACTERS + 1)))
                .hasMessageContaining("characters");
        assertThatThrownBy(() -> CypherParser.parse("RETURN [" + "1,".repeat(SizeLimits.TOKENS) + "1]"))
                .hasMessageContaining("tokens");
        assertThatThrownBy(() -> CypherParser.parse("RETURN " + "(1 < ".repeat(60) + "2" + " < 3)".repeat(60)))
                .hasMessageContaining("expressions");
    }
}
