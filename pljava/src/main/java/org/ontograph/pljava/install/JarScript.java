package org.ontograph.pljava.install;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Writes jars as a script for install.sql to include: psql finds a script beside another, but no other kind of file. */
public final class JarScript {
    private JarScript() {}

    /** Run by the build, with the script to write and then the class path to put in it. */
    public static void main(String[] arguments) throws IOException {
        write(
                Path.of(arguments[0]),
                Arrays.stream(arguments[1].split(File.pathSeparator))
                        .map(Path::of)
                        .toList());
    }

    public static void write(Path script, List<Path> jars) throws IOException {
        try (Writer out = Files.newBufferedWriter(script)) {
            out.write("-- The engine's jars. Made by the build.\n");
            for (Path jar : jars) {
                out.write("\n-- " + jar.getFileName() + "\n");
                out.write("INSERT INTO pg_temp.engine_jar (content) VALUES (decode('");
                out.write(Base64.getEncoder().encodeToString(Files.readAllBytes(jar)));
                out.write("', 'base64'));\n");
            }
        }
    }
}
