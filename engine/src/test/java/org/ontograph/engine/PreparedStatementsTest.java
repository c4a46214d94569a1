package org.ontograph.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PreparedStatementsTest {
    private static final String TEXT = "RETURN $p";

    private final PreparedStatements statements = new PreparedStatements(Routines.LIBRARY);
    private int others;

    @Test
    void onlyAStatementThatComesBackOutlastsEverNewOnes() {
        PreparedQuery first = statements.get(TEXT);
        assertThat(statements.get(TEXT)).isSameAs(first);

        prepareOthers();
        PreparedQuery second = statements.get(TEXT);
        assertThat(second).isNotSameAs(first);

        prepareOthers();
        assertThat(statements.get(TEXT)).isSameAs(second);
    }

    private void prepareOthers() {
        for (int i = 0; i < PreparedStatements.MOST_NEW; i++) {
            statements.get("RETURN " + others++);
        }
    }
}
