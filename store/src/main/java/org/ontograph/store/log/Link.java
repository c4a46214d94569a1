package org.ontograph.store.log;

/** A relationship without its properties: all of it that never changes. */
public record Link(long id, long source, String type, long target) {
    public Link {
        type = type.intern();
    }

    public long near(boolean outgoing) {
        return outgoing ? source : target;
    }

    public long far(boolean outgoing) {
        return outgoing ? target : source;
    }
}
