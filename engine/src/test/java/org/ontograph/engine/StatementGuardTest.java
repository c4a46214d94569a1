package org.ontograph.engine;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.ontograph.store.RoleLimits;

class StatementGuardTest {
    private static final Host HOST = new Host() {
        @Override
        public void checkCancelled() {}

        @Override
        public <T> Optional<T> service(Class<T> type) {
            return Optional.empty();
        }
    };

    @Test
    void statementsThatEachFitShareTheHeap() {
        long most = (SharedHeap.MEGABYTES << 20) / 3 * 2;
        StatementGuard first = unlimited();
        StatementGuard second = unlimited();
        first.reserve(most);
        assertThatThrownBy(() -> second.reserve(most)).hasMessageContaining("at the same time");
        second.release(second.held());

        first.release(most);
        assertThatCode(() -> second.reserve(most)).doesNotThrowAnyException();
        second.release(most);
    }

    @Test
    void aLoopThatWaitsHearsOfTheTimeoutAtItsFirstPoll() throws InterruptedException {
        StatementGuard guard = new StatementGuard(HOST, 1);
        Thread.sleep(2);
        assertThatThrownBy(guard::pollNow).hasMessageContaining("within 1 ms");
    }

    private static StatementGuard unlimited() {
        StatementGuard guard = new StatementGuard(HOST, 0);
        guard.limitMemory(new RoleLimits(0, 0, Long.MAX_VALUE, false));
        return guard;
    }
}
