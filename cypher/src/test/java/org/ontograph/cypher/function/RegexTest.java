package org.ontograph.cypher.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;

class RegexTest {
    /** Cancels the statement at its hundredth poll. */
    private static final class Impatient implements Guard {
        private int polls;

        @Override
        public void poll() {
            if (++polls == 100) {
                throw Status.TERMINATED.exception("cancelled");
            }
        }

        @Override
        public void reserve(long bytes) {}

        @Override
        public void release(long bytes) {}

        @Override
        public long held() {
            return 0;
        }
    }

    @Test
    void matchesTheWholeText() {
        assertThat(Regex.matches("Ab", "(?i)a.", new Impatient())).isTrue();
        assertThat(Regex.matches("abc", "a.", new Impatient())).isFalse();
    }

    @Test
    void backtrackingCanBeCancelled() {
        assertThatThrownBy(() -> Regex.matches("a".repeat(60), "(.*a){25}b", new Impatient()))
                .hasMessage("cancelled");
    }

    @Test
    void aStackOverflowIsAnError() {
        assertThatThrownBy(() -> Regex.matches("ab".repeat(100_000), "(a|b)*", new Impatient()))
                .hasMessageContaining("too deeply");
    }
}
