package org.ontograph.bolt.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.net.InetAddress;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

class LoginThrottleTest {
    private static final InetAddress CLIENT = InetAddress.getLoopbackAddress();

    private final AtomicLong clock = new AtomicLong();
    private final LoginThrottle throttle = new LoginThrottle(clock::get);

    @Test
    void aRunOfWrongPasswordsAllowsOneTryAfterEachPause() {
        IntStream.range(0, LoginThrottle.FAILURES_PER_ROLE)
                .forEach(i -> assertThat(guess("alice")).isEqualTo(Status.UNAUTHORIZED));
        assertThat(guess("alice")).isEqualTo(Status.AUTHENTICATION_RATE_LIMIT);
        assertThat(throttle.attempt(CLIENT, "bob", () -> "in")).isEqualTo("in");

        clock.addAndGet(LoginThrottle.PAUSE.toNanos());
        assertThat(guess("alice")).isEqualTo(Status.UNAUTHORIZED);
        assertThat(guess("alice")).isEqualTo(Status.AUTHENTICATION_RATE_LIMIT);

        clock.addAndGet(LoginThrottle.PAUSE.toNanos());
        assertThat(throttle.attempt(CLIENT, "alice", () -> "in")).isEqualTo("in");
        assertThat(guess("alice")).isEqualTo(Status.UNAUTHORIZED);
    }

    @Test
    void changingTheRoleEachTimeIsSlowedToo() {
        IntStream.range(0, LoginThrottle.FAILURES_PER_ADDRESS).forEach(i -> guess("role" + i));
        assertThat(guess("another")).isEqualTo(Status.AUTHENTICATION_RATE_LIMIT);
    }

    private Status guess(String role) {
        Throwable thrown = catchThrowable(() -> throttle.attempt(CLIENT, role, () -> {
            throw Status.UNAUTHORIZED.exception("wrong");
        }));
        return ((CypherException) thrown).status();
    }
}
