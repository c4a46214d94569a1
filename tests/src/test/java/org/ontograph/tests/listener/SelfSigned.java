package org.ontograph.tests.listener;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import org.ontograph.cli.postgres.Program;
import org.ontograph.cli.postgres.ServerAccount;

/** A new certificate for localhost and its key, as PEM files. */
record SelfSigned(Path certificate, Path key) {
    private static final String ALIAS = "server";
    private static final String PASSWORD = "throwaway";

    /** The files have the names and the modes that PostgreSQL wants in its data directory. */
    static SelfSigned in(Path folder) throws IOException, GeneralSecurityException {
        Path store = folder.resolve("server.p12");
        Program.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString())
                .with(
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-alias",
                        ALIAS,
                        "-dname",
                        "CN=localhost",
                        "-ext",
                        "san=dns:localhost")
                .with("-keystore", store.toString(), "-storepass", PASSWORD)
                .run();
        KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
        return new SelfSigned(
                write(
                        folder.resolve("server.crt"),
                        "CERTIFICATE",
                        keys.getCertificate(ALIAS).getEncoded()),
                write(
                        folder.resolve("server.key"),
                        "PRIVATE KEY",
                        keys.getKey(ALIAS, PASSWORD.toCharArray()).getEncoded()));
    }

    private static Path write(Path file, String kind, byte[] content) throws IOException {
        Files.writeString(
                file,
                "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                        .formatted(kind, Base64.getMimeEncoder().encodeToString(content)));
        return ServerAccount.give(Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------")));
    }
}
