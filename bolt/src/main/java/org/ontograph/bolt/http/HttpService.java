package org.ontograph.bolt.http;

import java.io.IOException;

/** Answers requests, on a thread that may block. */
public interface HttpService {
    /** @throws IOException if the client has gone */
    void serve(Exchange exchange) throws IOException;
}
