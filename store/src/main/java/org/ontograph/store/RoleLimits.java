package org.ontograph.store;

/** What an administrator allows the current role. Zero stands for no limit. */
public record RoleLimits(long timeoutMillis, long maxRows, long memoryMegabytes, boolean readOnly) {}
