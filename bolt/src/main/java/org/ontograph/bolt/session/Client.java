package org.ontograph.bolt.session;

import org.ontograph.bolt.backend.Identity;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.bolt.message.NotificationFilter;
import org.ontograph.packstream.Dialect;

/** A connection that has logged in. */
record Client(
        String connectionId,
        String address,
        Identity identity,
        BoltVersion version,
        Dialect dialect,
        NotificationFilter notifications) {}
