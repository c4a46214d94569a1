package org.ontograph.bolt.backend;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ontograph.bolt.backend.RunningCall.State;

/**
 * One role's part of a pool, and when it should grow. Its pool guards it.
 *
 * <p>A JVM slows the other backends until it has warmed up, and more busy ones than processors do no more work. So
 * beyond those, one is started only in place of a backend that will not be back soon, or after a long wait.
 */
final class RolePartition {
    /** Long enough for the backend of a client's last statement to come back, which may be after its answer. */
    static final Duration PATIENCE = Duration.ofMillis(10);

    private static final Duration PATIENCE_WHEN_BUSY = Duration.ofMillis(500);
    private static final Duration HELD_IDLE = Duration.ofMillis(20);
    private static final Duration LONG_CALL = Duration.ofMillis(500);
    private static final Duration IDLE_LIFE = Duration.ofMinutes(2);
    private static final Duration SPARE_LIFE = Duration.ofHours(1);

    /** A role that is used for less has no need of a spare, whose start would only slow its first statements. */
    private static final Duration BRIEF_USE = Duration.ofSeconds(10);

    private static final int CONCURRENT_STARTS = 2;

    /** With this many JVMs waiting for locks, further writers are let in one at a time, and slowly. */
    private static final int MANY_BLOCKED = 6;

    private static final Duration BLOCKED_WRITER_PACE = Duration.ofSeconds(10);

    record Idle(Backend backend, long since) {
        boolean hasLasted(Duration time) {
            return elapsed(since, time);
        }
    }

    /** The one used most comes first, since it has the warmest code and caches. */
    private final List<Idle> idle = new ArrayList<>();

    private final List<Lease> leases = new ArrayList<>();
    private int starting;
    private int parked;
    private OptionalInt jvmProcessors = OptionalInt.empty();
    private boolean hasConnectionLimit;
    private boolean hasExplicitTransactions;
    private final long createdAt = System.nanoTime();
    private long usedAt = createdAt;
    private long writerAdmittedAt = usedAt;
    private long startsResumeAt = usedAt;
    private volatile long doubtedAt = usedAt;
    private BackendPool.Starter spareStarter;
    private final String role;

    RolePartition(String role, BackendPool.Starter spareStarter) {
        this.role = role;
        this.spareStarter = spareStarter;
    }

    static boolean elapsed(long since, Duration time) {
        return System.nanoTime() - since >= time.toNanos();
    }

    String role() {
        return role;
    }

    int size() {
        return idle.size() + leases.size() + starting;
    }

    int starting() {
        return starting;
    }

    List<Idle> idle() {
        return idle;
    }

    List<Lease> leases() {
        return leases;
    }

    Stream<Backend> backends() {
        return Stream.concat(idle.stream().map(Idle::backend), leases.stream().map(Lease::backend));
    }

    /** Has each backend checked before its next use. For any thread. */
    void doubt() {
        doubtedAt = System.nanoTime();
    }

    /** For any thread. */
    long doubtedAt() {
        return doubtedAt;
    }

    BackendPool.Starter spareStarter() {
        return spareStarter;
    }

    /** The latest login has the password that is most likely still right. */
    void startSparesWith(BackendPool.Starter starter) {
        spareStarter = starter;
    }

    Lease lend(LeaseRequest request, BackendPool pool) {
        Lease lease =
                new Lease(idle.remove(request.isUpkeep() ? idle.size() - 1 : 0).backend(), request, pool);
        leases.add(lease);
        usedAt = System.nanoTime();
        hasExplicitTransactions |= request.explicit();
        if (lease.isWriter()) {
            writerAdmittedAt = usedAt;
        }
        return lease;
    }

    void addIdle(Backend backend) {
        idle.add(new Idle(backend, System.nanoTime()));
        idle.sort(Comparator.comparingLong(each -> -each.backend().calls()));
    }

    Optional<Idle> leastUsed() {
        return idle.isEmpty() ? Optional.empty() : Optional.of(idle.get(idle.size() - 1));
    }

    void noteStarting() {
        starting++;
    }

    void noteStarted(Backend backend) {
        starting--;
        jvmProcessors = backend.jvmProcessors();
        hasConnectionLimit = backend.link.hasConnectionLimit();
    }

    void noteFailedStart(Duration pause) {
        starting--;
        startsResumeAt = System.nanoTime() + pause.toNanos();
    }

    void countParked(int change) {
        parked += change;
    }

    boolean hasLockWaits() {
        return parked > 0 || count(lease -> lease.isIn(State.BLOCKED) || lease.isIn(State.PREEMPTIBLE)) > 0;
    }

    boolean holdsWritersBack() {
        return jvmProcessors.isPresent()
                && leases.size() >= MANY_BLOCKED
                && count(lease -> lease.isIn(State.BLOCKED)) >= MANY_BLOCKED
                && !elapsed(writerAdmittedAt, BLOCKED_WRITER_PACE);
    }

    /** Whether to start a backend for a transaction that has been waiting since then. */
    boolean shouldGrowFor(long waitingSince) {
        if (starting >= CONCURRENT_STARTS || System.nanoTime() - startsResumeAt < 0) {
            return false;
        }
        if (size() == 0) {
            return true;
        }
        if (!elapsed(waitingSince, PATIENCE)) {
            return false;
        }
        // Until one has started, nothing is known of what a backend costs.
        if (size() == starting) {
            return false;
        }
        int suspects = count(RolePartition::mayBePreempted);
        if (jvmProcessors.isEmpty()) {
            return suspects <= LockMonitor.WAITERS_KEPT;
        }
        return available() <= jvmProcessors.getAsInt()
                || (starting == 0 && suspects == 0 && elapsed(waitingSince, PATIENCE_WHEN_BUSY));
    }

    /** @param roomy whether the pool is so small that any role that stays in use may have a spare */
    boolean lacksSpare(boolean roomy) {
        return starting == 0
                && size() > 0
                && !hasConnectionLimit
                && System.nanoTime() - startsResumeAt >= 0
                && !elapsed(usedAt, IDLE_LIFE)
                && available()
                        < (hasExplicitTransactions || (roomy && usedAt - createdAt > BRIEF_USE.toNanos()) ? 2 : 1);
    }

    boolean hasExpired(Idle candidate) {
        return candidate.hasLasted(IDLE_LIFE) && (available() > 2 || elapsed(usedAt, SPARE_LIFE));
    }

    /** How many backends are free, or soon will be. */
    private int available() {
        return size() - count(RolePartition::isHeld);
    }

    private static boolean isHeld(Lease lease) {
        RunningCall call = lease.running();
        if (call == null) {
            return lease.backend().connection.isInTransaction()
                    && lease.backend().connection.hasRestedFor(HELD_IDLE);
        }
        return call.state() == State.BLOCKED || (call.state() != State.PREEMPTIBLE && call.hasRunFor(LONG_CALL));
    }

    private static boolean mayBePreempted(Lease lease) {
        RunningCall call = lease.running();
        return call != null
                && (call.state() == State.PREEMPTIBLE
                        || (call.state() == State.UNEXAMINED
                                && call.hasRunFor(LockMonitor.SUSPICIOUS)
                                && !call.hasRunFor(LONG_CALL)));
    }

    private int count(Predicate<Lease> condition) {
        int count = 0;
        for (Lease lease : leases) {
            count += condition.test(lease) ? 1 : 0;
        }
        return count;
    }
}
