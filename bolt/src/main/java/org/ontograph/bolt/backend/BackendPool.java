package org.ontograph.bolt.backend;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.RolePartition.Idle;
import org.ontograph.bolt.support.Workers;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/**
 * The backends of all roles on the primary, or on the standbys, within one {@link ConnectionBudget}. Transactions wait
 * in the order in which they began, and new backends start in the background. Nothing here talks to PostgreSQL while it
 * holds the pool's lock.
 */
final class BackendPool {
    private static final Duration MAX_WAIT = Duration.ofSeconds(60);
    private static final Duration LONG_POLL = Duration.ofMillis(50);
    private static final Duration STARVATION = Duration.ofMillis(200);
    private static final Duration PATIENCE_WHEN_REFUSED = Duration.ofSeconds(10);
    private static final Duration PAUSE_WHEN_FULL = Duration.ofMillis(250);
    private static final Duration PAUSE_AFTER_FAILED_SPARE = Duration.ofSeconds(1);

    /** A role's backend makes way for another role's after so long unused, or when that one has waited so long. */
    private static final Duration EVICTION_DELAY = Duration.ofSeconds(1);

    /** Below this size, every role gets a spare. */
    private static final int ROOMY = 4;

    /** Makes a backend ready, and cuts that short when it is wanted. */
    @FunctionalInterface
    interface Starter {
        Backend start(BooleanSupplier wanted);
    }

    private final ConnectionBudget budget;
    private final Workers workers;
    private final DeferredRollbacks deferredRollbacks;
    private final Map<Long, RolePartition> partitions = new HashMap<>();
    private final List<Waiter> queue = new ArrayList<>();
    private int size;
    private int leased;
    private long polledAt = System.nanoTime();
    private boolean closed;

    BackendPool(ConnectionBudget budget, Workers workers) {
        this.budget = budget;
        this.workers = workers;
        deferredRollbacks = new DeferredRollbacks(workers, this::backends);
    }

    Lease acquire(LeaseRequest request, Starter starter) {
        while (true) {
            Waiter waiter = enqueue(request, starter);
            Lease lease = await(waiter);
            if (lease.backend().health.isCurrent(waiter.partition.doubtedAt())) {
                return lease;
            }
            release(lease);
        }
    }

    synchronized void release(Lease lease) {
        RolePartition partition = partitionOf(lease);
        partition.leases().remove(lease);
        leased--;
        takeBack(partition, lease.backend());
    }

    /**
     * Notes a login, and has the role's backends checked before their next use.
     *
     * @return the backend that is next in line, which the caller may check now
     */
    synchronized Optional<Backend> noteLogin(Identity identity, Starter starter) {
        RolePartition partition = partition(identity, starter);
        partition.startSparesWith(starter);
        partition.doubt();
        return partition.idle().stream().findFirst().map(Idle::backend);
    }

    /** Starts a role's first backend, and says whether one was needed and had room. */
    synchronized boolean seed(Identity identity, Starter first, Starter further) {
        RolePartition partition = partition(identity, further);
        if (partition.size() > 0 || (size >= budget.idleLimit() && !evict((owner, idle) -> true))) {
            return false;
        }
        start(partition, first, null);
        return true;
    }

    /** Whether a transaction that got its backend for reading may go on to write with it. */
    synchronized boolean admitsWriter(Lease lease) {
        RolePartition partition = partitionOf(lease);
        return leased <= budget.limit(Workload.WRITE)
                && !partition.holdsWritersBack()
                && (queue.isEmpty() || !partition.hasLockWaits());
    }

    /** @param unpooled how many of the connections that were counted are the listener's, but not yet the pool's */
    synchronized void observeFreeSlots(Link link, int freeSlots, int unpooled) {
        if (!link.pooled()) {
            long held = backends().stream()
                    .filter(backend -> backend.server().equals(link.server()))
                    .count();
            budget.observe(freeSlots, (int) held + unpooled);
        }
    }

    /** Gives an idle backend back to a server that has refused a role: one of that role's, if there is one. */
    boolean makeWayFor(String role) {
        Optional<Backend> given;
        synchronized (this) {
            given = removeIdle((owner, idle) -> owner.role().equals(role)).or(() -> removeIdle((owner, idle) -> true));
        }
        given.ifPresent(backend -> backend.connection.close());
        return given.isPresent();
    }

    /** Closes the idle backends that are of no use or wanted elsewhere, and starts the spares that are missing. */
    synchronized void maintain() {
        for (RolePartition partition : partitions.values()) {
            for (Idle idle : List.copyOf(partition.idle())) {
                if (!idle.backend().health.isReusable()) {
                    partition.idle().remove(idle);
                    discard(partition, idle.backend());
                }
            }
        }
        boolean shrinking = true;
        while (shrinking) {
            shrinking = evict((owner, idle) ->
                    owner.hasExpired(idle) || (size > budget.idleLimit() && idle.hasLasted(EVICTION_DELAY)));
        }
        dispatch();
        partitions.values().removeIf(partition -> partition.size() == 0 && !isWanted(partition));
        for (RolePartition partition : partitions.values()) {
            if (!closed && size < budget.idleLimit() && partition.lacksSpare(size < ROOMY)) {
                start(partition, partition.spareStarter(), null);
            }
        }
    }

    synchronized int size() {
        return size;
    }

    synchronized int idleCount() {
        return partitions.values().stream()
                .mapToInt(partition -> partition.idle().size())
                .sum();
    }

    synchronized int waitingCount() {
        return queue.size();
    }

    synchronized List<Backend> backends() {
        return partitions.values().stream().flatMap(RolePartition::backends).toList();
    }

    /** Of each role, the idle backend that its next transaction will get. */
    synchronized List<Backend> nextInLine() {
        return partitions.values().stream()
                .flatMap(partition -> partition.idle().stream().limit(1))
                .map(Idle::backend)
                .toList();
    }

    synchronized List<Lease> leases() {
        return partitions.values().stream()
                .flatMap(partition -> partition.leases().stream())
                .toList();
    }

    /** Whether another transaction waits for this backend, or for its place in the budget. */
    synchronized boolean isWanted(Lease lease) {
        return competitors(lease).findAny().isPresent();
    }

    /** Whether one that does not write has been doing so for long. */
    synchronized boolean starvesReader(Lease lease) {
        return competitors(lease)
                .anyMatch(waiter -> waiter.request.workload() != Workload.WRITE
                        && RolePartition.elapsed(waiter.since(), STARVATION));
    }

    synchronized List<LeaseRequest> parked() {
        return queue.stream()
                .filter(Waiter::isParked)
                .map(waiter -> waiter.request)
                .toList();
    }

    synchronized Set<String> blockers() {
        return queue.stream().map(Waiter::blocker).filter(Objects::nonNull).collect(Collectors.toSet());
    }

    synchronized void unparkBehind(Set<String> ended) {
        for (Waiter waiter : queue) {
            String blocker = waiter.blocker();
            if (blocker != null && ended.contains(blocker)) {
                waiter.unpark();
            }
        }
        dispatch();
    }

    void close() {
        List<Backend> idle = new ArrayList<>();
        synchronized (this) {
            closed = true;
            for (RolePartition partition : partitions.values()) {
                partition.idle().forEach(each -> idle.add(each.backend()));
                partition.idle().clear();
            }
            size -= idle.size();
        }
        idle.forEach(backend -> backend.connection.close());
    }

    private RolePartition partition(Identity identity, Starter starter) {
        return partitions.computeIfAbsent(identity.roleId(), id -> new RolePartition(identity.role(), starter));
    }

    private RolePartition partitionOf(Lease lease) {
        return Objects.requireNonNull(partitions.get(lease.request().identity().roleId()));
    }

    private Stream<Waiter> competitors(Lease lease) {
        long roleId = lease.request().identity().roleId();
        boolean full = size >= budget.limit(Workload.WRITE);
        return queue.stream()
                .filter(waiter ->
                        !waiter.isParked() && (full || waiter.request.identity().roleId() == roleId));
    }

    private synchronized Waiter enqueue(LeaseRequest request, Starter starter) {
        Waiter waiter = new Waiter(request, partition(request.identity(), starter), starter);
        int place = queue.size();
        while (place > 0 && queue.get(place - 1).request.begunAt() - request.begunAt() > 0) {
            place--;
        }
        queue.add(place, waiter);
        dispatch();
        return waiter;
    }

    private Lease await(Waiter waiter) {
        try {
            long waitingSince = System.nanoTime();
            for (Duration poll = RolePartition.PATIENCE; ; poll = LONG_POLL) {
                try {
                    return waiter.lease.get(poll.toMillis(), TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillWaiting) {
                    waiter.request.checkStopped().run();
                    if (pollForLockWait(waiter)) {
                        waitingSince = System.nanoTime();
                    } else if (RolePartition.elapsed(waitingSince, MAX_WAIT)) {
                        throw exhausted();
                    }
                }
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof CypherException failure
                    ? failure
                    : new IllegalStateException("No backend could be started", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            leave(waiter);
            throw exhausted();
        } catch (RuntimeException e) {
            leave(waiter);
            throw e;
        }
    }

    /** Acts on the time that has passed, and tells whether this is in effect a wait for a lock, which has no limit. */
    private synchronized boolean pollForLockWait(Waiter waiter) {
        if (RolePartition.elapsed(polledAt, RolePartition.PATIENCE.dividedBy(2))) {
            polledAt = System.nanoTime();
            dispatch();
        }
        return waiter.isParked() || (waiter.request.workload() == Workload.WRITE && waiter.partition.hasLockWaits());
    }

    private synchronized CypherException exhausted() {
        return Status.DATABASE_UNAVAILABLE.exception("No backend came free in " + MAX_WAIT.toSeconds()
                + " seconds. The listener may have " + budget.limit() + ", if PostgreSQL has connections to spare.");
    }

    private synchronized void leave(Waiter waiter) {
        waiter.unpark();
        if (!queue.remove(waiter) && !waiter.lease.isCompletedExceptionally()) {
            release(waiter.lease.join());
        }
    }

    /** Serves the queue as far as backends and the budget allow. */
    private void dispatch() {
        if (queue.isEmpty()) {
            return;
        }
        List<Waiter> ordered = new ArrayList<>(queue);
        ordered.sort(Comparator.comparing(BackendPool::rank));
        Map<RolePartition, Integer> unserved = new HashMap<>();
        for (Waiter waiter : ordered) {
            RolePartition partition = waiter.partition;
            if (!admits(waiter)) {
                continue;
            }
            if (!partition.idle().isEmpty()) {
                queue.remove(waiter);
                leased++;
                waiter.lease.complete(partition.lend(waiter.request, this));
            } else if (unserved.merge(partition, 1, Integer::sum) > partition.starting()
                    && partition.shouldGrowFor(waiter.since())
                    && makeRoom(waiter)) {
                start(partition, waiter.starter, waiter);
            }
        }
    }

    /** Writers keep their place among readers, unless they are likely to end up waiting for a lock. */
    private static Workload rank(Waiter waiter) {
        Workload workload = waiter.request.workload();
        return workload == Workload.WRITE && !waiter.partition.hasLockWaits() ? Workload.READ : workload;
    }

    private boolean admits(Waiter waiter) {
        Workload workload = waiter.request.workload();
        return !waiter.isParked()
                && leased < budget.limit(workload)
                && !(workload == Workload.WRITE && waiter.partition.holdsWritersBack());
    }

    /** Busy roles do not take backends from each other over and over, but none is left without its share. */
    private boolean makeRoom(Waiter waiter) {
        int own = waiter.partition.size();
        boolean urgent = own == 0 || RolePartition.elapsed(waiter.since(), EVICTION_DELAY);
        return size < budget.limit()
                || evict((owner, idle) -> urgent || owner.size() > own + 1 || idle.hasLasted(EVICTION_DELAY));
    }

    private boolean evict(BiPredicate<RolePartition, Idle> eligible) {
        Optional<Backend> evicted = removeIdle(eligible);
        evicted.ifPresent(this::closeInBackground);
        return evicted.isPresent();
    }

    /** Of each role's least used backend, takes the eligible one that has been idle longest. */
    private Optional<Backend> removeIdle(BiPredicate<RolePartition, Idle> eligible) {
        long now = System.nanoTime();
        return partitions.values().stream()
                .filter(owner -> owner.leastUsed()
                        .filter(idle -> eligible.test(owner, idle))
                        .isPresent())
                .max(Comparator.comparingLong(
                        owner -> now - owner.leastUsed().orElseThrow().since()))
                .map(owner -> {
                    size--;
                    return owner.idle().remove(owner.idle().size() - 1).backend();
                });
    }

    /** @param sponsor the waiter that is told if it fails */
    private void start(RolePartition partition, Starter starter, @Nullable Waiter sponsor) {
        size++;
        partition.noteStarting();
        workers.execute(() -> {
            try {
                started(partition, starter.start(() -> isWanted(partition)));
            } catch (RuntimeException | Error e) {
                failedToStart(partition, sponsor, e);
            }
        });
    }

    private synchronized void started(RolePartition partition, Backend backend) {
        partition.noteStarted(backend);
        takeBack(partition, backend);
    }

    /** A full server is only a reason to go on waiting. */
    private synchronized void failedToStart(RolePartition partition, @Nullable Waiter sponsor, Throwable cause) {
        size--;
        if (SqlFailures.isServerFull(cause)) {
            partition.noteFailedStart(PAUSE_WHEN_FULL);
        } else if (sponsor == null || mayOutwaitRefusal(sponsor, cause)) {
            partition.noteFailedStart(PAUSE_AFTER_FAILED_SPARE);
        } else {
            partition.noteFailedStart(Duration.ZERO);
            if (queue.remove(sponsor)) {
                sponsor.lease.completeExceptionally(cause);
            }
        }
    }

    /** After a change of password no backend can be started, but one that the role has may come free. */
    private static boolean mayOutwaitRefusal(Waiter waiter, Throwable cause) {
        return cause instanceof CypherException failure
                && failure.status() == Status.UNAUTHORIZED
                && waiter.partition.backends().findAny().isPresent()
                && !RolePartition.elapsed(waiter.since(), PATIENCE_WHEN_REFUSED);
    }

    private synchronized boolean isWanted(RolePartition partition) {
        return closed || queue.stream().anyMatch(waiter -> waiter.partition.equals(partition));
    }

    private void takeBack(RolePartition partition, Backend backend) {
        if (closed || !backend.health.isReusable()) {
            discard(partition, backend);
        } else {
            partition.addIdle(backend);
            deferredRollbacks.watch(backend);
        }
        dispatch();
    }

    /** What spoiled one backend, such as a restart of the server, may have spoiled the others. */
    private void discard(RolePartition partition, Backend backend) {
        partition.doubt();
        size--;
        closeInBackground(backend);
    }

    /** A closed pool has no upkeep that could hold the connection, and may have no workers left. */
    private void closeInBackground(Backend backend) {
        if (closed) {
            backend.connection.close();
        } else {
            workers.execute(backend.connection::close);
        }
    }
}
