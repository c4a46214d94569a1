package org.ontograph.bolt.backend;

/** Proof that PostgreSQL has accepted a role's password, and so the way to that role's backends. */
public final class Identity {
    private final Credentials credentials;
    private final long roleId;

    Identity(Credentials credentials, long roleId) {
        this.credentials = credentials;
        this.roleId = roleId;
    }

    public String role() {
        return credentials.role();
    }

    public boolean isSameRole(Identity other) {
        return roleId == other.roleId;
    }

    Credentials credentials() {
        return credentials;
    }

    /** Tells the role from one that is made later under the same name. */
    long roleId() {
        return roleId;
    }
}
