package org.ontograph.bolt.query;

import java.time.Duration;

/**
 * The limits of the Query API.
 *
 * @param idleTimeout how long an explicit transaction waits for its next request
 */
public record QueryApiConfig(int maxBodyBytes, int maxTransactions, Duration idleTimeout) {}
