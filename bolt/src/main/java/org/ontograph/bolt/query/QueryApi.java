package org.ontograph.bolt.query;

import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.bolt.backend.Credentials;
import org.ontograph.bolt.http.Exchange;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.bolt.http.HttpService;
import org.ontograph.bolt.message.Fields;
import org.ontograph.bolt.message.Requests;
import org.ontograph.bolt.session.Sessions;
import org.ontograph.bolt.support.Workers;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.MapValue;

/** Serves {@code /db/GRAPH/query/v2}, and the explicit transactions below it. */
public final class QueryApi implements HttpService {
    public static final String PREFIX = "/db/";

    private static final Pattern PATH =
            Pattern.compile(PREFIX + "(?<graph>[^/]+)/query/v2(?<explicit>/tx(/(?<id>[^/]+)(?<commit>/commit)?)?)?/?");
    private static final Duration EXPIRY_CHECK = Duration.ofSeconds(1);

    private final QueryApiConfig config;
    private final Sessions sessions;
    private final OpenTransactions transactions;

    public QueryApi(QueryApiConfig config, Sessions sessions, Workers workers) {
        this.config = config;
        this.sessions = sessions;
        transactions = new OpenTransactions(config.maxTransactions(), config.idleTimeout());
        workers.every(EXPIRY_CHECK, transactions::endIdle);
    }

    /** Answers with an error in the API's plain form. */
    public static void refuse(Exchange exchange, HttpError error) throws IOException {
        new Response(exchange, MediaType.PLAIN).fail(error);
    }

    /** Answers with a document in plain JSON. */
    public static void respond(Exchange exchange, MapValue document) throws IOException {
        new Response(exchange, MediaType.PLAIN).succeed(HttpResponseStatus.OK, document);
    }

    @Override
    public void serve(Exchange exchange) throws IOException {
        Matcher path = PATH.matcher(exchange.path());
        if (!path.matches()) {
            throw HttpError.invalid(HttpResponseStatus.NOT_FOUND, "statements go to /db/GRAPH/query/v2.");
        }
        if (path.group("id") != null && path.group("commit") == null) {
            exchange.requireMethod(HttpMethod.POST, HttpMethod.DELETE);
        } else {
            exchange.requireMethod(HttpMethod.POST);
        }
        Response response = new Response(exchange, MediaType.ofResponse(exchange));
        try {
            new Call(exchange, response, graph(path)).answer(path);
        } catch (HttpError error) {
            response.fail(error);
        } catch (CypherException e) {
            response.fail(Reply.Failure.error(e.status().code(), e.getMessage()));
        }
    }

    private static String graph(Matcher path) {
        try {
            return new QueryStringDecoder(path.group("graph")).path();
        } catch (IllegalArgumentException e) {
            throw HttpError.badRequest("the graph's name has a malformed escape.");
        }
    }

    /** One request. Its response ends only after its transaction has, or is ready for the next request. */
    private final class Call {
        private final Exchange exchange;
        private final Response response;
        private final String graph;
        private final Credentials caller;
        private final ResponseSummary summary = new ResponseSummary();

        Call(Exchange exchange, Response response, String graph) {
            this.exchange = exchange;
            this.response = response;
            this.graph = graph;
            caller = BasicAuthentication.of(exchange);
        }

        void answer(Matcher path) throws IOException {
            LocalSession session = new LocalSession(sessions, exchange);
            boolean kept = false;
            try {
                session.logIn(caller);
                QueryRequest request =
                        QueryRequest.read(exchange.body(config.maxBodyBytes()), MediaType.ofRequest(exchange), graph);
                if (path.group("explicit") == null) {
                    runAlone(session, request);
                } else if (path.group("id") == null) {
                    session.ask(Requests.begin(request.options()));
                    proceed(transactions.add(caller, graph, session), request, false);
                    kept = true;
                } else {
                    proceed(transactions.claim(path.group("id"), caller, graph), request, path.group("commit") != null);
                }
            } finally {
                if (!kept) {
                    session.close();
                }
            }
            response.succeed(isRollback() ? HttpResponseStatus.OK : HttpResponseStatus.ACCEPTED, summary.toValue());
        }

        private boolean isRollback() {
            return exchange.method().equals(HttpMethod.DELETE);
        }

        private void runAlone(LocalSession session, QueryRequest request) throws IOException {
            if (request.statement().isBlank()) {
                throw Reply.Failure.error(Status.REQUEST_INVALID.code(), "statement cannot be null or empty");
            }
            run(session, request, request.options());
        }

        private void proceed(OpenTransactions.Entry transaction, QueryRequest request, boolean commit)
                throws IOException {
            LocalSession session = transaction.session();
            boolean staysOpen = false;
            try {
                if (isRollback()) {
                    session.ask(Requests.rollback());
                    return;
                }
                if (!request.statement().isBlank()) {
                    run(session, request, MapValue.EMPTY);
                }
                if (commit) {
                    summary.addBookmark(session.ask(Requests.commit()).metadata());
                } else {
                    summary.addTransaction(transaction);
                    staysOpen = true;
                }
            } finally {
                if (staysOpen) {
                    transactions.leave(transaction);
                } else {
                    transactions.end(transaction);
                }
            }
        }

        private void run(LocalSession session, QueryRequest request, MapValue options) throws IOException {
            Exchange.Watch watch = exchange.whenGone(session::close);
            try (watch) {
                session.send(Requests.run(request.statement(), request.parameters(), options), Requests.pullAll());
                Reply reply = session.next();
                if (reply instanceof Reply.Failure failure && !failure.columns().isEmpty()) {
                    response.fields(failure.columns());
                }
                Fields started = reply.requireSuccess().metadata();
                response.fields(started.strings("fields").orElseThrow());
                for (reply = session.next(); reply instanceof Reply.Row row; reply = session.next()) {
                    response.row(row.values());
                }
                summary.addStatement(started, reply.requireSuccess().metadata(), request.includeCounters());
            }
        }
    }
}
