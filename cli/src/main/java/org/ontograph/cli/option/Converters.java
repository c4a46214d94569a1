package org.ontograph.cli.option;

import java.net.URI;
import java.util.Arrays;
import java.util.List;
import org.ontograph.bolt.support.Address;
import org.postgresql.jdbc.SslMode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads and checks the value of a flag, so that picocli reports a wrong one with the flag's name. */
public final class Converters {
    private Converters() {}

    public static final class BoltAddress implements ITypeConverter<Address> {
        @Override
        public Address convert(String text) {
            return address(text, 7687);
        }
    }

    public static final class StatusAddress implements ITypeConverter<Address> {
        @Override
        public Address convert(String text) {
            return address(text, 9187);
        }
    }

    public static final class BoltUrl implements ITypeConverter<URI> {
        @Override
        public URI convert(String text) {
            if (!text.matches("(bolt|neo4j)(\\+s|\\+ssc)?://.+")
                    || URI.create(text).getHost() == null) {
                throw new TypeConversionException("write it as bolt://HOST:PORT or neo4j+s://HOST, not '" + text + "'");
            }
            return URI.create(text);
        }
    }

    public static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int port = text.matches("[0-9]{1,5}") ? Integer.parseInt(text) : 0;
            if (port < 1 || port > 0xFFFF) {
                throw new TypeConversionException("a port must be from 1 to 65535, not '" + text + "'");
            }
            return port;
        }
    }

    public static final class PostgresSslMode implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            List<String> modes =
                    Arrays.stream(SslMode.values()).map(mode -> mode.value).toList();
            if (!modes.contains(text)) {
                throw new TypeConversionException(
                        "it must be one of " + String.join(", ", modes) + ", not '" + text + "'");
            }
            return text;
        }
    }

    private static Address address(String text, int defaultPort) {
        try {
            return Address.parse(text, defaultPort);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(String.valueOf(e.getMessage()));
        }
    }
}
