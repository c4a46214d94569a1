package org.ontograph.tests.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import org.ontograph.cli.postgres.Program;

/** A self-signed certificate for localhost and its key, as PEM files. */
public record TestCertificate(Path certificate, Path key) {
    private static final String PASSWORD = "for tests";

    public static TestCertificate in(Path folder) throws IOException, GeneralSecurityException {
        Path store = folder.resolve("localhost.p12");
        Program.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString())
                .with("-genkeypair", "-alias", "localhost", "-keyalg", "EC", "-dname", "CN=localhost")
                .with("-ext", "SAN=dns:localhost", "-keystore", store.toString(), "-storepass", PASSWORD)
                .run();
        KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
        return new TestCertificate(
                pem(
                        folder.resolve("localhost.crt"),
                        "CERTIFICATE",
                        keys.getCertificate("localhost").getEncoded()),
                pem(
                        folder.resolve("localhost.key"),
                        "PRIVATE KEY",
                        keys.getKey("localhost", PASSWORD.toCharArray()).getEncoded()));
    }

    private static Path pem(Path file, String kind, byte[] content) throws IOException {
        String lines = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        return Files.writeString(file, "-----BEGIN " + kind + "-----\n" + lines + "\n-----END " + kind + "-----\n");
    }
}
