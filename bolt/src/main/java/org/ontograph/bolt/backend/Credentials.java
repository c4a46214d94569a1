package org.ontograph.bolt.backend;

import org.ontograph.bolt.support.Secret;

/** A PostgreSQL role's name and password. */
public record Credentials(String role, Secret password) {}
