package org.ontograph.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.webjars.WebJarVersionLocator;

/** The page's files, and those of its libraries, by the paths under which they are served. For any thread. */
public final class Page {
    private static final String OWN_FOLDER = "org/ontograph/page/";
    private static final Pattern OWN_PATH = Pattern.compile("/([\\w-]+\\.(js|css|svg|html))");
    private static final Pattern LIBRARY_PATH = Pattern.compile("/lib/([\\w-]+)/((\\w+/)?\\w[\\w.-]*\\.m?js)");
    private static final Pattern IMPORT_MAP = Pattern.compile("(?s)<script type=\"importmap\">(.*?)</script>");
    private static final Map<String, String> CONTENT_TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "mjs", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    @SuppressWarnings("ArrayRecordComponent")
    public record File(String contentType, String entityTag, byte[] content) {}

    private final Map<String, File> byResource = new ConcurrentHashMap<>();
    private final String contentSecurityPolicy;

    public Page() {
        Matcher importMap =
                IMPORT_MAP.matcher(new String(file("/").orElseThrow().content(), UTF_8));
        // A browser hashes an inline script after it has normalised the ends of its lines.
        String inline = importMap.results().findFirst().orElseThrow().group(1).replace("\r\n", "\n");
        contentSecurityPolicy = String.join(
                "; ",
                "default-src 'none'",
                "script-src 'self' 'sha256-" + sha256(inline.getBytes(UTF_8)) + "'",
                "style-src 'self'",
                "img-src 'self'",
                "connect-src 'self'",
                "base-uri 'none'",
                "form-action 'none'",
                "frame-ancestors 'none'",
                "require-trusted-types-for 'script'",
                "trusted-types 'none'");
    }

    /** Allows only the page's own files, and no way of making markup or script from text. */
    public String contentSecurityPolicy() {
        return contentSecurityPolicy;
    }

    public Optional<File> file(String path) {
        return Optional.ofNullable(resourceOf(path.equals("/") ? "/index.html" : path))
                .map(resource -> byResource.computeIfAbsent(resource, Page::load));
    }

    private static @Nullable String resourceOf(String path) {
        Matcher own = OWN_PATH.matcher(path);
        if (own.matches()) {
            return OWN_FOLDER + own.group(1);
        }
        Matcher library = LIBRARY_PATH.matcher(path);
        // A locator remembers each name that it is asked for, and strangers choose these.
        return library.matches() ? new WebJarVersionLocator().fullPath(library.group(1), library.group(2)) : null;
    }

    private static @Nullable File load(String resource) {
        try (InputStream in = Page.class.getClassLoader().getResourceAsStream(resource)) {
            String contentType = CONTENT_TYPES.get(resource.substring(resource.lastIndexOf('.') + 1));
            if (in == null || contentType == null) {
                return null;
            }
            byte[] content = in.readAllBytes();
            return new File(contentType, '"' + sha256(content) + '"', content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String sha256(byte[] content) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
