package org.ontograph.store.packed;

/** What the setting {@code ontograph.cache} allows. */
public enum CacheMode {
    OFF,
    /** Build parts as fast as reading without them pays for. */
    ON,
    /** Build every part when it is first needed. */
    EAGER
}
