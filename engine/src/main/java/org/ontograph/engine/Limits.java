package org.ontograph.engine;

/**
 * What an administrator allows each statement of a role.
 *
 * @param timeoutMillis 0 for no limit
 * @param maxRows how many rows a result may have; 0 for no limit
 */
public record Limits(long timeoutMillis, long maxRows, long memoryBytes, boolean readOnly) {
    public static final Limits DEFAULT = new Limits(0, 0, 384L << 20, false);
}
