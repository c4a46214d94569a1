package org.ontograph.bolt.support;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A host and a port. */
public record Address(String host, int port) {
    private static final Pattern FORM = Pattern.compile("(?:\\[([0-9a-fA-F:.]+)]|([^\\s:/\\[\\]]+))(?::([0-9]{1,5}))?");

    public Address {
        if (port < 0 || port > 0xFFFF) {
            throw new IllegalArgumentException(port + " is not a port: it must be from 0 to 65535");
        }
    }

    public static Address parse(String text, int defaultPort) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not an address: write HOST:PORT, or [HOST]:PORT for IPv6");
        }
        return new Address(
                Objects.requireNonNullElse(parts.group(1), parts.group(2)),
                parts.group(3) == null ? defaultPort : Integer.parseInt(parts.group(3)));
    }

    public boolean isLoopback() {
        InetAddress resolved = new InetSocketAddress(host, port).getAddress();
        return resolved != null && resolved.isLoopbackAddress();
    }

    /** Listens here, and gives each connection to a handler. */
    public Channel bind(EventLoopGroup group, ChannelHandler connections) {
        return bind(group, NioServerSocketChannel::new, connections);
    }

    public Channel bind(EventLoopGroup group, ChannelFactory<ServerChannel> acceptor, ChannelHandler connections) {
        InetSocketAddress local = new InetSocketAddress(host, port);
        if (local.isUnresolved()) {
            throw new StartupException("Cannot listen on " + this + ": the host is unknown. Choose another address.");
        }
        ChannelFuture bound = new ServerBootstrap()
                .group(group)
                .channelFactory(acceptor)
                .childHandler(connections)
                .bind(local)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new StartupException(
                    "Cannot listen on " + this + ": " + bound.cause().getMessage()
                            + ". Choose another address, or stop the program that uses this one.",
                    bound.cause());
        }
        return bound.channel();
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
