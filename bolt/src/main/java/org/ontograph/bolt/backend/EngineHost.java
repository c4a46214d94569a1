package org.ontograph.bolt.backend;

/** Where the engine runs. */
public enum EngineHost {
    PLJAVA("inside PostgreSQL, on PL/Java"),
    LISTENER("in the listener");

    private final String place;

    EngineHost(String place) {
        this.place = place;
    }

    String place() {
        return place;
    }
}
