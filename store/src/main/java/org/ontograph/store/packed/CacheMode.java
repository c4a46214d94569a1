package org.ontograph.store.packed;

/** What the setting {@code ontograph.cache} allows. */
public enum CacheMode {
    OFF,
    /** Build parts as fast as reading without them pays for. */
    ON,
    /** As {@link #ON}, for a large graph behind a listener: light statements leave the building to that. */
    BACKGROUND,
    /** Build every part when it is first needed. */
    EAGER
}
