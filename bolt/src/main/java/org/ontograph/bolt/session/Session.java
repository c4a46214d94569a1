package org.ontograph.bolt.session;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.backend.Credentials;
import org.ontograph.bolt.backend.Identity;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.bolt.message.Message;
import org.ontograph.bolt.message.Message.Signal;
import org.ontograph.bolt.message.MessageParser;
import org.ontograph.bolt.message.Metadata;
import org.ontograph.bolt.message.Replies;
import org.ontograph.bolt.message.TransactionOptions;
import org.ontograph.bolt.monitor.Metrics;
import org.ontograph.bolt.support.Address;
import org.ontograph.commands.server.ServerIdentity;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.packstream.Dialect;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Bolt's state machine for one connection. One thread at a time uses it, except where a method says otherwise. */
final class Session {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);

    /** Drivers refuse a server whose name does not start like this. */
    private static final String AGENT_PREFIX = "Neo4j/";

    private static final int SMALL_MESSAGE_BYTES = 1024;
    private static final int KEEP_ALIVES_PER_TIMEOUT = 4;

    private final String id;
    private final Peer peer;
    private final BoltVersion version;
    private final Services services;
    private final ReplyBuffer replies;
    private final AtomicInteger interrupts = new AtomicInteger();
    private Message.@Nullable Hello hello;
    private @Nullable Client client;
    private volatile @Nullable Transaction transaction;

    /** A transaction that is over for the client. If giving its backend back takes time, the reply leaves first. */
    private @Nullable Transaction ended;

    private boolean failed;

    Session(String id, Peer peer, BoltVersion version, Services services) {
        this.id = id;
        this.peer = peer;
        this.version = version;
        this.services = services;
        replies = new ReplyBuffer(peer);
    }

    /**
     * Answers a message; false if the connection is to be closed.
     *
     * @param fetchFollows whether a PULL or DISCARD has come with it
     */
    boolean handle(byte[] bytes, boolean fetchFollows) {
        releaseEnded();
        replies.relieve(this::abandonIfStopped);
        try {
            Message message = MessageParser.parse(bytes, version, dialect());
            if (message == Signal.GOODBYE) {
                return false;
            }
            if (client == null) {
                greet(message);
            } else if (message == Signal.RESET) {
                reset();
            } else if (failed || interrupts.get() > 0) {
                Replies.ignored(replies.writer());
            } else {
                succeed(answer(message, client, fetchFollows));
            }
            return true;
        } catch (CypherException failure) {
            fail(failure);
            return client != null && failure.status() != Status.REQUEST_INVALID;
        }
    }

    void fail(CypherException failure) {
        Transaction open = transaction;
        transaction = null;
        if (open != null) {
            open.close(failure.status());
        }
        if (failure.status() == Status.UNKNOWN_ERROR) {
            LOG.error("A statement on {} failed unexpectedly; its client has the details.", id);
        }
        failed = true;
        services.metrics().countFailure(failure.status());
        Replies.failure(replies.writer(), failure, version);
    }

    /** Whether {@link #handle} would answer a message without waiting for anything. */
    boolean canAnswerAtOnce(byte[] message) {
        Transaction open = transaction;
        if (client == null || ended != null || message.length > SMALL_MESSAGE_BYTES) {
            return false;
        }
        return open == null
                ? MessageParser.isReset(message) || (MessageParser.isBegin(message) && beginsAtOnce(client, message))
                : MessageParser.isCommit(message) && open.commitsAtOnce();
    }

    boolean hasBackendToRelease() {
        return ended != null;
    }

    void flush() {
        replies.flush();
    }

    /** Tells a client that has long waited for a reply that we are still here. For any thread. */
    void keepAlive(long busySince) {
        replies.keepAlive(busySince, services.config().receiveTimeout().dividedBy(KEEP_ALIVES_PER_TIMEOUT));
    }

    /** Does what is left when no message waits. */
    void settle() {
        replies.flush();
        releaseEnded();
        abandonIfStopped();
    }

    void close() {
        replies.flush();
        endTransaction();
        releaseEnded();
    }

    /** Stops the running work, and has messages ignored up to the next RESET. For any thread. */
    void interrupt() {
        interrupts.incrementAndGet();
        enforceStop();
    }

    /** Stops a transaction that is interrupted or out of time; true if it still holds a backend. For any thread. */
    boolean enforceStop() {
        Transaction open = transaction;
        return open != null && open.enforceStop(interrupts.get() > 0);
    }

    /** For any thread. */
    Optional<Transaction> transaction() {
        return Optional.ofNullable(transaction);
    }

    private Dialect dialect() {
        return version.dialect(hello != null && hello.utcPatch());
    }

    private void greet(Message message) {
        Metadata reply = new Metadata();
        if (hello == null && message instanceof Message.Hello greeting) {
            hello = greeting;
            if (greeting.logon() != null) {
                logOn(greeting.logon(), greeting);
            }
            SessionSettings config = services.config();
            Metadata hints = new Metadata()
                    .with(
                            "connection.recv_timeout_seconds",
                            config.receiveTimeout().toSeconds());
            reply.with("server", AGENT_PREFIX + config.server().version())
                    .with("connection_id", id)
                    .with("hints", hints.toValue());
            if (version.hasGqlErrors()) {
                reply.with("protocol_version", version.toString());
            }
            if (greeting.utcPatch()) {
                reply.with("patch_bolt", ListValue.ofStrings(List.of("utc")));
            }
        } else if (hello != null && message instanceof Message.Logon logon) {
            logOn(logon, hello);
        } else {
            throw outOfPlace(message, "before login");
        }
        succeed(reply);
    }

    private void logOn(Message.Logon logon, Message.Hello greeting) {
        if (!logon.scheme().equals("basic")) {
            throw Status.UNAUTHORIZED.exception(
                    "Log in with the name and password of a PostgreSQL role (the scheme 'basic').");
        }
        InetSocketAddress remote = peer.remoteAddress();
        Credentials credentials = new Credentials(logon.principal(), logon.credentials());
        try {
            Identity identity = services.throttle()
                    .attempt(remote.getAddress(), credentials.role(), () -> services.logins()
                            .apply(credentials));
            client = new Client(
                    id,
                    new Address(remote.getHostString(), remote.getPort()).toString(),
                    identity,
                    version,
                    dialect(),
                    greeting.notifications());
        } catch (CypherException e) {
            services.metrics().count(Metrics.Event.LOGIN_FAILED);
            LOG.info(
                    "A login from {} failed: {}",
                    remote.getHostString(),
                    e.status().code());
            throw e;
        }
        services.metrics().count(Metrics.Event.LOGIN);
        peer.setLoggedIn(true);
    }

    private void reset() {
        endTransaction();
        releaseEnded();
        failed = false;
        if (interrupts.decrementAndGet() > 0) {
            Replies.ignored(replies.writer());
        } else {
            succeed(new Metadata());
        }
    }

    private void succeed(Metadata reply) {
        Replies.success(replies.writer(), reply);
    }

    private Metadata answer(Message message, Client caller, boolean fetchFollows) {
        Transaction open = transaction;
        if (open != null) {
            return answerWithin(open, message);
        }
        if (message instanceof Message.Run run) {
            Transaction alone = begin(caller, run.options(), false);
            return alone.withHomeDatabase(alone.run(run, fetchFollows));
        }
        if (message instanceof Message.Begin begin) {
            Transaction begun = begin(caller, begin.options(), true);
            if (!isKnown(caller, begin.options().database())) {
                begun.requireDatabase("Graph not found: %s");
            }
            return begun.withHomeDatabase(new Metadata());
        }
        if (message instanceof Message.Route route) {
            if (!isHome(route.database())) {
                begin(caller, TransactionOptions.on(route.database()), false).requireDatabase(RoutingTable.NO_DATABASE);
                endTransaction();
            }
            return RoutingTable.of(route, services.config(), peer.localAddress());
        }
        if (message == Signal.LOGOFF) {
            client = null;
            peer.setLoggedIn(false);
        } else if (message != Signal.TELEMETRY) {
            throw outOfPlace(message, "outside a transaction");
        }
        return new Metadata();
    }

    private Metadata answerWithin(Transaction open, Message message) {
        Metadata reply;
        if (message instanceof Message.Fetch fetch) {
            reply = open.fetch(fetch, replies);
        } else if (open.isExplicit() && message instanceof Message.Run run) {
            reply = open.run(run, false);
        } else if (open.isExplicit() && message == Signal.COMMIT) {
            reply = open.commit(new Metadata());
        } else if (open.isExplicit() && message == Signal.ROLLBACK) {
            endTransaction();
            releaseEnded();
            return new Metadata();
        } else {
            throw outOfPlace(message, open.isExplicit() ? "inside a transaction" : "while a result is open");
        }
        if (open.isCommitted()) {
            endTransaction();
            if (open.closesAtOnce()) {
                releaseEnded();
            }
        }
        return reply;
    }

    private Transaction begin(Client caller, TransactionOptions options, boolean explicit) {
        if (options.impersonatedUser() != null) {
            throw Status.FORBIDDEN.exception("Impersonation is not supported. Log in as that role instead.");
        }
        Transaction begun = new Transaction(caller, options, explicit, services);
        transaction = begun;
        return begun;
    }

    private boolean beginsAtOnce(Client caller, byte[] message) {
        try {
            return MessageParser.parse(message, version, dialect()) instanceof Message.Begin begin
                    && isKnown(caller, begin.options().database());
        } catch (CypherException malformed) {
            return false;
        }
    }

    private boolean isKnown(Client caller, @Nullable String database) {
        return isHome(database) || services.databases().contains(caller, graphOf(database));
    }

    /** Drivers ask for the routes of the home database only to see that the server answers. */
    private boolean isHome(@Nullable String database) {
        return ServerIdentity.isAlias(services.config().databaseName(database));
    }

    private String graphOf(@Nullable String database) {
        return services.config().graphOf(services.config().databaseName(database));
    }

    private void endTransaction() {
        if (transaction != null) {
            ended = transaction;
            transaction = null;
        }
    }

    private void releaseEnded() {
        Transaction over = ended;
        ended = null;
        if (over != null) {
            over.close(Status.TERMINATED);
        }
    }

    /** Frees the locks of a stopped transaction now; its client hears of it with its next message. */
    private void abandonIfStopped() {
        Transaction open = transaction;
        if (open != null) {
            open.closeIfStopped();
        }
    }

    private static CypherException outOfPlace(Message message, String state) {
        String name = message instanceof Signal signal
                ? signal.name()
                : message.getClass().getSimpleName().toUpperCase(Locale.ROOT);
        return Status.REQUEST_INVALID.exception("The message "
                + (message instanceof Message.Fetch ? "PULL or DISCARD" : name) + " cannot be sent " + state + ".");
    }
}
