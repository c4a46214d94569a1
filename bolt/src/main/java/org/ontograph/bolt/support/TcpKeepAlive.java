package org.ontograph.bolt.support;

import java.net.SocketOption;
import java.util.Map;
import jdk.net.ExtendedSocketOptions;

/** With these, a machine that has gone silent is noticed after a minute, and what was held for it is freed. */
public final class TcpKeepAlive {
    public static final int IDLE_SECONDS = 30;
    public static final int INTERVAL_SECONDS = 10;
    public static final int PROBES = 3;

    public static final Map<SocketOption<Integer>, Integer> OPTIONS = Map.of(
            ExtendedSocketOptions.TCP_KEEPIDLE, IDLE_SECONDS,
            ExtendedSocketOptions.TCP_KEEPINTERVAL, INTERVAL_SECONDS,
            ExtendedSocketOptions.TCP_KEEPCOUNT, PROBES);

    private TcpKeepAlive() {}
}
