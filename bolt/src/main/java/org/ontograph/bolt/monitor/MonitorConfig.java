package org.ontograph.bolt.monitor;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.support.Address;

/**
 * What a listener reports.
 *
 * @param status where health and metrics are served, if anywhere
 * @param slowQuery a statement that succeeds sooner is left out of the query log
 */
public record MonitorConfig(@Nullable Address status, @Nullable Path queryLog, Duration slowQuery) {}
