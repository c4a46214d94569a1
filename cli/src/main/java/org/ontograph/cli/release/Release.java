package org.ontograph.cli.release;

import java.nio.file.Path;
import java.util.Objects;

/** The unpacked archive or the checkout that this process was started from. */
public final class Release {
    private Release() {}

    /** Where the launcher is, beside {@code install.sql} and the examples. */
    public static Path home() {
        return Path.of(System.getProperty("ontograph.home", "")).toAbsolutePath();
    }

    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "(not packaged)");
    }
}
