package org.ontograph.bolt;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.ontograph.bolt.http.Exchange;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.bolt.http.HttpService;
import org.ontograph.bolt.http.Origins;
import org.ontograph.bolt.message.Metadata;
import org.ontograph.bolt.query.QueryApi;
import org.ontograph.bolt.support.Address;
import org.ontograph.commands.server.ServerIdentity;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.page.Page;

/** All that the listener serves over HTTP: the Query API, Neo4j's discovery document, and the page. */
final class HttpFront implements HttpService {
    private static final int PREFLIGHT_SECONDS = 600;

    private final Origins origins;
    private final ServerIdentity server;
    private final QueryApi queryApi;
    private final Page page = new Page();

    /** Each request holds the shared side. */
    private final ReadWriteLock answering = new ReentrantReadWriteLock();

    HttpFront(Origins origins, ServerIdentity server, QueryApi queryApi) {
        this.origins = origins;
        this.server = server;
        this.queryApi = queryApi;
    }

    @Override
    public void serve(Exchange exchange) throws IOException {
        exchange.responseHeaders()
                .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, page.contentSecurityPolicy())
                .set("x-content-type-options", "nosniff")
                .set("referrer-policy", "same-origin")
                .set(HttpHeaderNames.VARY, "origin, accept");
        answering.readLock().lock();
        try {
            route(exchange);
        } catch (HttpError error) {
            QueryApi.refuse(exchange, error);
        } finally {
            answering.readLock().unlock();
        }
    }

    /** Gives the responses of sessions that have just ended a moment to leave. */
    void awaitResponses(Duration timeout) {
        try {
            if (answering.writeLock().tryLock(timeout.toNanos(), TimeUnit.NANOSECONDS)) {
                answering.writeLock().unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void route(Exchange exchange) throws IOException {
        exchange.requireWellFormed();
        // Browsers always say what they accept, and Neo4j's clients need not.
        boolean discovers = exchange.path().equals("/")
                && exchange.header(HttpHeaderNames.ACCEPT)
                        .map(accepted -> accepted.startsWith("application/json"))
                        .orElse(true);
        if (!discovers && !exchange.path().startsWith(QueryApi.PREFIX)) {
            serveFile(exchange);
            return;
        }
        exchange.header(HttpHeaderNames.ORIGIN).ifPresent(origin -> admit(origin, exchange));
        if (exchange.method().equals(HttpMethod.OPTIONS)) {
            exchange.responseHeaders()
                    .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_METHODS, "POST, DELETE")
                    .set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type, accept")
                    .setInt(HttpHeaderNames.ACCESS_CONTROL_MAX_AGE, PREFLIGHT_SECONDS);
            exchange.respond(HttpResponseStatus.OK, "");
        } else if (discovers) {
            QueryApi.respond(exchange, discovery(exchange));
        } else {
            queryApi.serve(exchange);
        }
    }

    private void admit(String origin, Exchange exchange) {
        if (!origins.allows(origin, exchange)) {
            throw HttpError.invalid(
                    HttpResponseStatus.FORBIDDEN, origin + " is not among the listener's --allowed-origins.");
        }
        exchange.responseHeaders().set(HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    }

    private void serveFile(Exchange exchange) {
        Page.File file = page.file(exchange.path())
                .orElseThrow(() -> HttpError.invalid(
                        HttpResponseStatus.NOT_FOUND, "the page is at /, and statements go to /db/GRAPH/query/v2."));
        exchange.requireMethod(HttpMethod.GET, HttpMethod.HEAD);
        exchange.responseHeaders()
                .set(HttpHeaderNames.CACHE_CONTROL, "no-cache")
                .set(HttpHeaderNames.ETAG, file.entityTag());
        boolean cached = exchange.header(HttpHeaderNames.IF_NONE_MATCH).equals(Optional.of(file.entityTag()));
        exchange.respond(
                cached ? HttpResponseStatus.NOT_MODIFIED : HttpResponseStatus.OK, file.contentType(), file.content());
    }

    private MapValue discovery(Exchange exchange) {
        String authority = exchange.header(HttpHeaderNames.HOST)
                .orElse(new Address(
                                exchange.localAddress().getHostString(),
                                exchange.localAddress().getPort())
                        .toString());
        String bolt = (exchange.isTls() ? "+s://" : "://") + authority;
        String queries = (exchange.isTls() ? "https://" : "http://") + authority + "/db/{databaseName}/query/v";
        return new Metadata()
                .with("bolt_direct", "bolt" + bolt)
                .with("bolt_routing", "neo4j" + bolt)
                .with("query", queries + "2")
                .with("query_api", queries + "{queryApiMajorVersion}")
                .with("query_api_versions", ListValue.ofStrings(List.of("2.1")))
                .with("neo4j_version", server.version())
                .with("neo4j_edition", server.edition())
                .toValue();
    }
}
